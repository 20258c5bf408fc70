import { send } from "./client.ts";
import { type Finding, median, ms, timeMs, whole } from "./finding.ts";
import { reportBodies, sendReports } from "./measure-reports.ts";
import type { Rig } from "./start-rig.ts";

const TARGET_MS = 100;
const DAY_MS = 24 * 60 * 60_000;
const STORED_DAYS = 89;
const RUNS = 9;

/** Five and a half hours from UTC, so that no day lines up with the longer rollups. */
const ZONE = { name: "Asia/Kolkata", offsetMs: 5.5 * 60 * 60_000 };

function lastDays(days: number): string {
  const to = Math.ceil((Date.now() + ZONE.offsetMs) / DAY_MS) * DAY_MS - ZONE.offsetMs;
  return `timeZone=${ZONE.name}&from=${new Date(to - days * DAY_MS).toISOString()}&to=${new Date(to).toISOString()}`;
}

/** Every event goes in through the API, so at the full size this takes some minutes. */
export async function measureDashboard(rig: Rig, { events }: { events: number }): Promise<Finding[]> {
  const tenant = await rig.signUp();
  const traffic = { events, periodMs: STORED_DAYS * DAY_MS, interleaved: 1 };
  const fillMs = await timeMs(() => sendReports(rig, tenant, reportBodies(traffic)));
  await rig.sql`vacuum analyze`;
  const [size] = await rig.sql`
    select pg_total_relation_size('ledger_events') + pg_total_relation_size('ledger_rollups') as bytes,
      (select count(*) from ledger_events) as events`;
  console.log(`Stored ${whole(events)} events at ${whole((1000 * events) / fillMs)} a second.`);
  console.log(`The ledger takes ${whole(size?.bytes / size?.events)} bytes an event.`);

  const scanMs = await timeMs(
    () => rig.sql`select agent, sum((event->>'tokensBefore')::int) from ledger_events
      where workspace_id = ${tenant.workspaceId} and at >= ${Date.now() - 30 * DAY_MS} group by agent`,
  );
  const { calls } = (await tenant.dashboard("GET", "/api/calls?outcome=missed&limit=1")).body;
  const queries = {
    "overview, today": `savings?${lastDays(1)}`,
    "overview, 30 days": `savings?${lastDays(30)}`,
    "overview, 90 days": `savings?${lastDays(90)}`,
    "agents, 30 days": `savings/breakdown?by=agent&${lastDays(30)}`,
    "tools, 30 days": `savings/breakdown?by=tool&${lastDays(30)}`,
    "one tool, 30 days": `savings?tool=tool-7&${lastDays(30)}`,
    "one agent, 30 days": `savings?agent=agent-3&${lastDays(30)}`,
    "one agent's tools, 30 days": `savings/breakdown?by=tool&agent=agent-3&${lastDays(30)}`,
    names: "savings/names",
    "quota forecast": "quota",
    "calls, first page": `calls?${lastDays(30)}`,
    "calls, a rare filter": `calls?agent=agent-3&tool=tool-7&reason=api_unavailable&${lastDays(90)}`,
    "one call": `calls/${calls[0].id}`,
  };

  const findings: Finding[] = [];
  for (const [name, path] of Object.entries(queries)) {
    const times: number[] = [];
    while (times.length < RUNS)
      times.push(await timeMs(() => send(`${rig.url}/api/${path}`, { cookie: tenant.cookie })));
    findings.push({
      measure: `${name}, of ${whole(events)} events`,
      keepline: ms(median(times)),
      baseline: `${ms(scanMs)} to scan 30 days' events`,
      target: `${TARGET_MS} ms`,
      met: median(times) <= TARGET_MS,
    });
  }
  return findings;
}
