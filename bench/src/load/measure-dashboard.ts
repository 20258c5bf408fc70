import { DIMENSIONS } from "@keepline/core/contracts";
import { send } from "./client.ts";
import { DAY_MS, fillLedger, STORED_DAYS } from "./fill-ledger.ts";
import { type Finding, median, ms, timeMs, whole } from "./finding.ts";
import type { Rig } from "./start-rig.ts";

const TARGET_MS = 100;
const RUNS = 3;

/** Five and a half hours from UTC, so that no day lines up with the longer rollups. */
const ZONE = { name: "Asia/Kolkata", offsetMs: 5.5 * 60 * 60_000 };

function lastDays(days: number): string {
  const to = Math.ceil((Date.now() + ZONE.offsetMs) / DAY_MS) * DAY_MS - ZONE.offsetMs;
  return `timeZone=${ZONE.name}&from=${new Date(to - days * DAY_MS).toISOString()}&to=${new Date(to).toISOString()}`;
}

/** Every way to take one option from each list. An empty option leaves its filter out. */
function mixes(...lists: string[][]): string[] {
  return lists
    .reduce<string[][]>((taken, list) => taken.flatMap((mix) => list.map((one) => [...mix, one])), [[]])
    .map((mix) => mix.filter(Boolean).join("&"));
}

/** Times each kind of query under every mix of filters, and reports the mix that is slowest. */
export async function measureDashboard(rig: Rig, { events }: { events: number }): Promise<Finding[]> {
  const { cookie } = await fillLedger(rig, events);
  const read = (path: string) => send(`${rig.url}/api/${path}`, { cookie });
  const [call] = JSON.parse(await read("calls?agent=agent-3&tool=tool-7&outcome=missed&limit=1")).calls;
  const { current } = JSON.parse(await read(`savings?${lastDays(2 * STORED_DAYS)}`));
  const stored = current.calls + current.requests + current.expands;
  const scanMs = await timeMs(
    () => rig.sql`select event->>'agent', sum((event->>'tokensBefore')::int) from ledger_events
      where at >= ${Date.now() - 30 * DAY_MS} group by 1`,
  );

  const names = [
    ["", `agent=${call.agent}`],
    ["", `tool=${call.tool}`],
    ["", `model=${call.model}`],
    ["", `key=${call.keyId}`],
  ];
  const ranges = [1, 30, 60, 90].map(lastDays);
  const breakdowns = DIMENSIONS.map((name) => `by=${name}`);
  // Common, rare and absent values, and pairs that no call has, such as a fallback that was missed.
  const outcomes = ["", "outcome=whole", "outcome=trimmed", "outcome=missed"];
  const reasons = ["", "reason=cut", "reason=api_unavailable", "reason=schema"];
  const kinds = {
    overview: mixes(...names, ranges).map((mix) => `savings?${mix}`),
    rankings: mixes(breakdowns, ...names, ranges).map((mix) => `savings/breakdown?${mix}`),
    calls: mixes(...names, outcomes, reasons, [lastDays(90)]).map((mix) => `calls?${mix}`),
    "one call, names, prices and quota": [`calls/${call.id}`, "savings/names", "prices", "quota"],
  };

  const findings: Finding[] = [];
  for (const [kind, paths] of Object.entries(kinds)) {
    const timed: { path: string; tookMs: number }[] = [];
    for (const path of paths) {
      const times: number[] = [];
      while (times.length < RUNS) times.push(await timeMs(() => read(path)));
      timed.push({ path, tookMs: median(times) });
    }
    const slowest = timed.reduce((most, other) => (other.tookMs > most.tookMs ? other : most));
    findings.push({
      measure: `${kind}, ${paths.length} queries on ${whole(stored)} events`,
      keepline: `median ${ms(median(timed.map(({ tookMs }) => tookMs)))}, slowest ${ms(slowest.tookMs)} (${slowest.path})`,
      baseline: `${ms(scanMs)} to scan 30 days' events`,
      target: `${TARGET_MS} ms for the slowest`,
      met: slowest.tookMs <= TARGET_MS,
    });
  }
  return findings;
}
