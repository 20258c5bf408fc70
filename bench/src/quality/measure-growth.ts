import { SAMPLE_FORMATS, sampleOutput } from "@keepline/testing";
import { type MethodName, startMethod } from "./method-process.ts";
import { markdownTable } from "./report.ts";

const SIZES = { "100 KB": 1e5, "1 MB": 1e6, "10 MB": 1e7 };
const WARM_UP_SIZE = 200_000;

/** Time and memory as each format's output grows. In linear time, ten times the size takes ten times as long. */
export async function measureGrowth(name: MethodName): Promise<string> {
  const rows = [
    [
      "format",
      ...Object.keys(SIZES).map((size) => `ms at ${size}`),
      "10 MB ÷ 1 MB",
      "MB added at 1 MB",
      "at 10 MB",
    ],
  ];
  for (const format of SAMPLE_FORMATS) {
    // A new process, because a peak of memory never falls.
    const method = await startMethod(name);
    if (!method.available) return `${name} is left out: ${method.note}.`;
    const run = (size: number) => {
      const output = sampleOutput(format, size, size);
      const intent = "Why was the refund for the damaged parcel rejected?";
      return method.run({ case: { id: format, suite: "growth", group: format, intent, output } });
    };
    const { peakMegabytes: base = 0 } = await run(WARM_UP_SIZE);
    const replies = [];
    for (const size of Object.values(SIZES)) replies.push(await run(size));
    method.stop();
    const times = replies.map(({ ms }) => ms);
    const ratio = (times[2] ?? 0) / (times[1] ?? 0);
    const added = replies.slice(1).map(({ peakMegabytes = 0 }) => (peakMegabytes - base).toFixed(0));
    rows.push([format, ...times.map((ms) => ms.toFixed(0)), ratio.toFixed(1), ...added]);
  }
  return markdownTable(`Growth: ${name}`, rows);
}
