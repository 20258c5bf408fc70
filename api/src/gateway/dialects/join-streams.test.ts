import { startMockProvider } from "@keepline/testing";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { relayEvents } from "../reply/relay-events.ts";
import { SPEAKERS } from "../testing/speakers.ts";
import { anthropicDialect } from "./anthropic.ts";
import { chatDialect } from "./chat.ts";
import { responsesDialect } from "./responses.ts";

const provider = await startMockProvider({ requireStablePrefix: false });
afterAll(() => provider.close());

const text = fc.string({
  unit: fc.oneof(
    fc.constantFrom("\n", "\r", '"', "\\", "data: "),
    fc.string({ unit: "binary", maxLength: 3 }),
  ),
});
const call = fc.record({ name: fc.constantFrom("expand", "read"), args: fc.record({ path: text }) });
const turn = fc.record({ thinking: text, text, calls: fc.array(call, { maxLength: 4 }) });
const chunkSizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });

async function* inChunks(bytes, sizes) {
  for (let at = 0, n = 0; at < bytes.length; at += sizes[n++ % sizes.length])
    yield bytes.subarray(at, at + sizes[n % sizes.length]);
}

/** What the gateway makes of one round's stream: its response, and the client's stream. */
async function rebuild(dialect, bytes, sizes, hiddenTool) {
  const joiner = dialect.joinStreams({}, hiddenTool);
  joiner.startRound();
  let shown = "";
  for await (const piece of relayEvents(inChunks(bytes, sizes), joiner.push)) shown += piece;
  const readings = dialect.format.replyMessages(joiner.readRound().response).map(dialect.format.readMessage);
  const calls = readings.flatMap(({ calls }) => calls);
  return {
    shown: Buffer.from(shown),
    state: joiner.readRound().state,
    text: readings.map(({ text }) => text).join(""),
    calls: calls.map(({ name, args }) => ({
      name,
      args: typeof args === "string" ? JSON.parse(args) : args,
    })),
  };
}

test.each([anthropicDialect, chatDialect, responsesDialect])(
  "rebuilds any $format.name stream however it is chunked, and shows all but the hidden calls",
  async (dialect) => {
    const request = {
      model: "m",
      max_tokens: 9,
      stream: true,
      [dialect.historyField]: [{ role: "user", content: "Hi" }],
    };
    const url = provider.anthropicUrl + SPEAKERS[dialect.format.name].path;
    const isRebuilt = fc.asyncProperty(turn, chunkSizes, async (said, sizes) => {
      provider.script(said);
      const response = await fetch(url, { method: "POST", body: JSON.stringify(request) });
      const whole = await rebuild(dialect, Buffer.from(await response.arrayBuffer()), sizes, "expand");
      expect(whole).toMatchObject({ state: "complete", text: said.text, calls: said.calls });

      const own = said.calls.filter(({ name }) => name !== "expand");
      expect(await rebuild(dialect, whole.shown, sizes)).toMatchObject({ text: said.text, calls: own });
    });
    await fc.assert(isRebuilt, { seed: 1, numRuns: 60 });
  },
);
