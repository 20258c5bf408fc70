import { shrink } from "@keepline/core";
import { createRef } from "@keepline/core/protocol";
import { type SampleFormat, sampleOutput } from "@keepline/testing";
import { keyHeaders, send } from "./client.ts";
import { type Finding, median, ms, timeMs } from "./finding.ts";
import type { Rig } from "./start-rig.ts";

const TARGET_MS = 5;
const WARM_UP_CALLS = 150;
const CALLS = 300;
const FORMATS: SampleFormat[] = ["log", "json", "prose"];

/** About 8,000 tokens. */
const OUTPUT_LENGTH = 32_000;

/** A call that is cut and stored. No two have the same output, so no cache helps. */
export function largeCall(index: number, length = OUTPUT_LENGTH) {
  const format = FORMATS[index % FORMATS.length] ?? "log";
  return {
    output: sampleOutput(format, length, index),
    tool: `read_${format}`,
    intent: "why was the refund late?",
    scorer: "fast",
    agent: "support",
    conversationId: `conversation-${Math.floor(index / 20)}`,
    callId: `call_${index}`,
  } as const;
}

async function timeCalls(rig: Rig, length: number, warmUps: number, calls: number) {
  const headers = keyHeaders(await rig.signUp());
  const times: { engineMs: number; httpMs: number }[] = [];
  for (let index = 0; index < warmUps + calls; index++) {
    const call = largeCall(index, length);
    const body = Buffer.from(JSON.stringify(call));
    const engineMs = await timeMs(() => shrink({ ...call, ref: createRef() }));
    let mode = "";
    const httpMs = await timeMs(async () => {
      mode = JSON.parse(await send(`${rig.url}/v1/shrink`, headers, body)).mode;
    });
    // The engine passes a few whole, and those store no original.
    if (index >= warmUps && mode === "trimmed") times.push({ engineMs, httpMs });
  }
  if (times.length < calls / 2) throw new Error(`Only ${times.length} of ${calls} results were cut.`);
  const addedMs = median(times.map(({ engineMs, httpMs }) => httpMs - engineMs));
  return {
    addedMs,
    measure: `a ${length / 1000} KB shrink over HTTP, stored`,
    keepline: `${ms(median(times.map(({ httpMs }) => httpMs)))} (adds ${ms(addedMs)})`,
    baseline: `${ms(median(times.map(({ engineMs }) => engineMs)))} in the engine alone`,
  };
}

export async function measureOverhead(rig: Rig): Promise<Finding[]> {
  const usual = await timeCalls(rig, OUTPUT_LENGTH, WARM_UP_CALLS, CALLS);
  const large = await timeCalls(rig, 10 * OUTPUT_LENGTH, WARM_UP_CALLS / 10, CALLS / 10);
  return [
    { ...usual, target: `adds ${TARGET_MS} ms at most`, met: usual.addedMs <= TARGET_MS },
    { ...large, target: "adds ten times as much at most", met: large.addedMs <= 10 * usual.addedMs },
  ];
}
