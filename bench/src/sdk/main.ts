// What the SDK's own work adds. The API is a function that answers at once, so no network time counts.
import { sampleOutput } from "@keepline/testing";
import { whole } from "../load/finding.ts";
import { ADAPTER_STEPS } from "./adapter-steps.ts";
import { compare } from "./compare.ts";
import { INTENT, instantClient } from "./instant-client.ts";
import { timeHistories } from "./time-histories.ts";
import { timeImports } from "./time-imports.ts";

const [log, largeLog] = [sampleOutput("log", 40_000), sampleOutput("log", 400_000)];

async function timeShrink(output: unknown, callId = (round: number) => `call_${round}`) {
  const { keepline, bareFetch } = await instantClient(output);
  const call = { conversationId: "chat", tool: "read", args: { name: "ci" }, intent: INTENT, output };
  return compare((round) => keepline.shrink({ ...call, callId: callId(round) }), bareFetch);
}

console.log(
  "A call. Target: under 1 ms at 40 KB. The baseline only writes the request and reads the answer.",
);
console.table({
  "200 bytes, passed in the process": await timeShrink(log.slice(0, 200)),
  "40 KB of text": await timeShrink(log),
  "40 KB as a JSON value": await timeShrink(JSON.parse(sampleOutput("json", 40_000))),
  "40 KB, replayed": await timeShrink(log, () => "call_0"),
  "400 KB of text": await timeShrink(largeLog),
});

console.log("An adapter's step with one new result, beside the same baseline.");
const steps: Record<string, object> = {};
for (const [name, step] of Object.entries(ADAPTER_STEPS)) {
  for (const [output, turns] of [
    [log, 20],
    [log, 200],
    [largeLog, 20],
  ] as const) {
    const { keepline, bareFetch } = await instantClient(output);
    const size = `${Math.round(output.length / 1000)} KB after ${turns} turns`;
    steps[`${name}, ${size}`] = await compare(await step(keepline, output, turns), bareFetch);
  }
}
console.table(steps);

console.log("A history with 4 KB a result. The baseline writes it as JSON.");
console.table({ ...(await timeHistories(100)), ...(await timeHistories(1000)) });

console.log("An import. The baseline is the start of Node.js.");
console.table(await timeImports());
console.log(`Peak memory: ${whole(process.resourceUsage().maxRSS / 1024)} MB`);
