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
export function largeCall(index: number) {
  const format = FORMATS[index % FORMATS.length] ?? "log";
  return {
    output: sampleOutput(format, OUTPUT_LENGTH, index),
    tool: `read_${format}`,
    intent: "why was the refund late?",
    scorer: "fast",
    agent: "support",
    conversationId: `conversation-${Math.floor(index / 20)}`,
    callId: `call_${index}`,
  } as const;
}

export async function measureOverhead(rig: Rig): Promise<Finding[]> {
  const headers = keyHeaders(await rig.signUp());
  const times: { engineMs: number; httpMs: number }[] = [];
  for (let index = 0; index < WARM_UP_CALLS + CALLS; index++) {
    const call = largeCall(index);
    const body = Buffer.from(JSON.stringify(call));
    const engineMs = await timeMs(() => shrink({ ...call, ref: createRef() }));
    let mode = "";
    const httpMs = await timeMs(async () => {
      mode = JSON.parse(await send(`${rig.url}/v1/shrink`, headers, body)).mode;
    });
    // The engine passes a few whole, and those store no original.
    if (index >= WARM_UP_CALLS && mode === "trimmed") times.push({ engineMs, httpMs });
  }
  if (times.length < CALLS / 2) throw new Error(`Only ${times.length} of ${CALLS} results were cut.`);
  const addedMs = median(times.map(({ engineMs, httpMs }) => httpMs - engineMs));
  return [
    {
      measure: "a 32 KB shrink over HTTP, stored",
      keepline: `${ms(median(times.map(({ httpMs }) => httpMs)))} (adds ${ms(addedMs)})`,
      baseline: `${ms(median(times.map(({ engineMs }) => engineMs)))} in the engine alone`,
      target: `adds ${TARGET_MS} ms at most`,
      met: addedMs <= TARGET_MS,
    },
  ];
}
