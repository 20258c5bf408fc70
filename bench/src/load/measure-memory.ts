import { setTimeout as sleep } from "node:timers/promises";
import { inParallel, keyHeaders, send } from "./client.ts";
import { type Finding, median, whole } from "./finding.ts";
import { sendSmallCalls } from "./measure-charges.ts";
import { largeCall } from "./measure-overhead.ts";
import { LIVE_TRAFFIC, reportBodies, sendReports } from "./measure-reports.ts";
import type { Rig } from "./start-rig.ts";

const SAMPLES = 60;
const LEVEL = 1.1;
const MEGABYTE = 1024 * 1024;

/** Runs small calls, large calls with expands, and reports all at once, each as fast as it is served. */
export async function measureMemory(rig: Rig, { minutes }: { minutes: number }): Promise<Finding[]> {
  const tenant = await rig.signUp();
  const durationMs = minutes * 60_000;
  const endsAt = Date.now() + durationMs;
  function* untilTheEnd<Item>(next: (index: number) => Item) {
    for (let index = 0; Date.now() < endsAt; index++) yield next(index);
  }
  const post = (path: string, json: unknown) =>
    send(rig.url + path, keyHeaders(tenant), JSON.stringify(json));
  const reports = reportBodies({ ...LIVE_TRAFFIC, events: Number.MAX_SAFE_INTEGER });

  const samples: Awaited<ReturnType<Rig["readMemory"]>>[] = [];
  await Promise.all([
    sendSmallCalls(rig, tenant, durationMs / 1000),
    sendReports(
      rig,
      tenant,
      untilTheEnd(() => reports.next().value),
    ),
    inParallel(2, untilTheEnd(largeCall), async (call) => {
      const { ref } = JSON.parse(await post("/v1/shrink", call));
      if (ref) await post("/v1/expand", { ref, question: "which parcel was late?" });
    }),
    inParallel(
      1,
      untilTheEnd(() => durationMs / SAMPLES),
      async (pauseMs) => {
        samples.push(await rig.readMemory());
        await sleep(pauseMs);
      },
    ),
  ]);

  // Caches fill in the first third. A leak would show between the other two.
  const third = (index: number) =>
    samples.slice((samples.length * index) / 3, (samples.length * (index + 1)) / 3);
  return (["resident", "heapUsed"] as const).map((kind) => {
    const megabytes = (index: number) => median(third(index).map((sample) => sample[kind])) / MEGABYTE;
    return {
      measure: `${kind === "resident" ? "resident memory of the server and its workers" : "live heap of the server"} over ${minutes} minutes at full load`,
      keepline: `${whole(megabytes(2))} MB in the last third, ${whole(Math.max(...samples.map((sample) => sample[kind])) / MEGABYTE)} MB at most`,
      baseline: `${whole(megabytes(1))} MB in the middle third`,
      target: `${LEVEL} of the baseline at most`,
      met: megabytes(2) <= megabytes(1) * LEVEL,
    };
  });
}
