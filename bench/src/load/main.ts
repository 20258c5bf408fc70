import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { z } from "zod";
import { describeFinding } from "./finding.ts";
import { measureCharges } from "./measure-charges.ts";
import { measureDashboard } from "./measure-dashboard.ts";
import { measureMemory } from "./measure-memory.ts";
import { measureOverhead } from "./measure-overhead.ts";
import { measureReports } from "./measure-reports.ts";
import { startRig } from "./start-rig.ts";

const MEASURES = {
  overhead: measureOverhead,
  charges: measureCharges,
  reports: measureReports,
  dashboard: measureDashboard,
  memory: measureMemory,
};

const USAGE = `npm run bench:load -- [${Object.keys(MEASURES).join("|")}]... [options]
  --seconds   the length of "charges" and "reports" (10)
  --events    how many are stored for "dashboard" (10000000)
  --minutes   the length of "memory" (10)
  --keep      a folder for the database, so that "dashboard" fills it only once
  --profile   a folder for the server's CPU profile`;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: text, events: text, minutes: text, keep: text, profile: text },
});
const names = z.keyof(z.object(MEASURES));
const { data: options, error } = z
  .object({
    measures: z.array(names),
    seconds: z.coerce.number().int().positive().default(10),
    events: z.coerce.number().int().min(10_000).default(10_000_000),
    minutes: z.coerce.number().positive().default(10),
    keep: z.string().optional(),
    profile: z.string().optional(),
  })
  .safeParse({ ...values, measures: positionals.length > 0 ? positionals : names.options });
if (error) {
  console.error(`${z.prettifyError(error)}\n\n${USAGE}`);
  process.exit(2);
}

// Exiting is what stops Postgres.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

console.log(
  `${availableParallelism()} cores of ${cpus()[0]?.model}, shared by the server, Postgres and the load.`,
);
const rig = await startRig(options);
try {
  for (const name of options.measures) {
    for (const finding of await MEASURES[name](rig, options)) console.log(describeFinding(finding));
  }
} finally {
  await rig.stop();
}
