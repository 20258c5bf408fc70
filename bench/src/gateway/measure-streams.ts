import { sampleOutput } from "@keepline/testing";
import { type Finding, ms, whole } from "../load/finding.ts";
import type { Gateways } from "./start-gateways.ts";
import { post, startInstantProvider, timeAdded } from "./start-instant-provider.ts";

const EVENTS = [1000, 10_000];
/** The mock provider's events hold this many characters each. */
const EVENT_CHARS = 12;
const REPEATS = 20;
/** A model that writes 200 events a second takes 5,000 µs for each. */
const TARGET_MICROSECONDS = 25;

const [name, schema] = ["read", { type: "object", properties: {} }];
const messages = [{ role: "user", content: "Write the report." }];
const REQUESTS = {
  "/v1/messages": { messages, max_tokens: 100_000, tools: [{ name, input_schema: schema }] },
  "/v1/chat/completions": { messages, tools: [{ type: "function", function: { name, parameters: schema } }] },
  "/v1/responses": {
    input: messages,
    tools: [{ type: "function", name, parameters: schema, strict: false }],
  },
};

/** What the gateway adds to a streamed reply whose events are all ready, which is the worst case. */
export async function measureStreams(gateways: Gateways): Promise<Finding[]> {
  const headers = { "x-keepline-key": (await gateways.signUp()).key };
  const provider = await startInstantProvider();
  const gateway = await gateways.startInstance(provider.settings);
  const findings: Finding[] = [];

  for (const [path, request] of Object.entries(REQUESTS)) {
    const body = JSON.stringify({ model: "gpt-5", stream: true, ...request });
    const send = (url: string) => post(url + path, headers, body);
    for (const events of EVENTS) {
      gateways.provider.reset();
      gateways.provider.script({ text: sampleOutput("prose", events * EVENT_CHARS) });
      provider.reply = { type: "text/event-stream", body: await send(gateways.provider.anthropicUrl) };
      const setting = { provider: provider.url, gateway: gateway.url, repeats: REPEATS };
      const { added, without } = await timeAdded(send, setting);
      const microseconds = (1000 * added) / events;
      findings.push({
        measure: `Added to a stream of ${whole(events)} events from ${path}`,
        keepline: `${ms(added)}, or ${microseconds.toFixed(1)} µs an event`,
        baseline: `${ms(without)} straight from the provider`,
        target: `${TARGET_MICROSECONDS} µs`,
        met: microseconds <= TARGET_MICROSECONDS,
      });
    }
  }
  findings.push(await gateways.readPeakMemory(gateway));
  await gateway.stop();
  return findings;
}
