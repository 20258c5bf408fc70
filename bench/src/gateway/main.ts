import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { z } from "zod";
import { describeFinding } from "../load/finding.ts";
import { loadRuns } from "./load-runs.ts";
import { measureCost, percent } from "./measure-cost.ts";
import { measureLatency } from "./measure-latency.ts";
import { measureStability } from "./measure-stability.ts";
import { measureStreams } from "./measure-streams.ts";
import { predictMisses } from "./predict-misses.ts";
import { startGateways } from "./start-gateways.ts";

const MEASURES = {
  cost: measureCost,
  stability: measureStability,
  latency: measureLatency,
  streams: measureStreams,
};

const USAGE = `npm run bench:gateway -- <conversations file> [options]
  --only name      One of ${Object.keys(MEASURES).join(", ")}.
  --every n        Take only every nth run.
  --cases path     The cases that predict the misses; may be repeated. Default: the agent-* files beside the conversations.
  --miss-rate x    Use this share of the trimmed results instead, from 0 to 1.
  --profile path   A folder for the servers' CPU profiles.`;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: text, every: text, cases: { ...text, multiple: true }, "miss-rate": text, profile: text },
});
const names = z.keyof(z.object(MEASURES));
const { data: options, error } = z
  .object({
    file: z.string("Name a file of conversations."),
    only: names.optional(),
    every: z.coerce.number().int().positive().default(1),
    "miss-rate": z.coerce.number().min(0).max(1).optional(),
  })
  .safeParse({ ...values, file: positionals[0] });
if (error) {
  console.error(`${z.prettifyError(error)}\n\n${USAGE}`);
  process.exit(2);
}

// Exiting is what stops Postgres and the servers.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

async function findMissRate(file: string): Promise<number> {
  const beside = readdirSync(dirname(file)).filter((name) => name.startsWith("agent-"));
  const { rate, trimmed } = await predictMisses(
    values.cases ?? beside.map((name) => join(dirname(file), name)),
  );
  console.log(`The default settings lose the evidence in ${percent(rate)} of ${trimmed} trimmed cases.`);
  return rate;
}

try {
  const runs = loadRuns(options.file).filter((_, index) => index % options.every === 0);
  console.log(
    `${runs.length} runs on ${availableParallelism()} cores of ${cpus()[0]?.model}, shared by all parts.`,
  );
  const missRate =
    options["miss-rate"] ??
    (options.only === "latency" || options.only === "streams" ? 0 : await findMissRate(options.file));
  const gateways = await startGateways(
    values.profile ? ["--cpu-prof", `--cpu-prof-dir=${values.profile}`] : [],
  );
  for (const name of options.only ? [options.only] : names.options) {
    for (const finding of await MEASURES[name](gateways, runs, missRate))
      console.log(describeFinding(finding));
  }
  await gateways.first.stop();
  process.exit(0);
} catch (failure) {
  console.error(failure instanceof Error ? failure.message : failure);
  process.exit(1);
}
