import type { Tenant } from "@keepline/api/testing";
import { inParallel, keyHeaders, send } from "./client.ts";
import { type Finding, timeMs, whole } from "./finding.ts";
import type { Rig } from "./start-rig.ts";
import { reportBatches, type Traffic } from "./traffic.ts";

const TARGET_EVENTS_PER_SECOND = 20_000;
const SENDERS = 8;

/** Spreads a conversation's 41 events over about ten reports, so that its history is read back. */
export const LIVE_TRAFFIC = { periodMs: 60_000, interleaved: 250 };

/** A report is answered only once its events are in the rollups, so no work is left when this ends. */
export function sendReports(rig: Rig, tenant: Tenant, bodies: Iterator<string>): Promise<void> {
  return inParallel(SENDERS, bodies, (body) => send(`${rig.url}/v1/reports`, keyHeaders(tenant), body));
}

export function* reportBodies(traffic: Traffic): Generator<string> {
  for (const events of reportBatches(traffic)) yield JSON.stringify({ events });
}

export async function measureReports(rig: Rig, { seconds }: { seconds: number }): Promise<Finding[]> {
  const events = seconds * TARGET_EVENTS_PER_SECOND;
  await sendReports(rig, await rig.signUp(), reportBodies({ ...LIVE_TRAFFIC, events: 20_000 }));
  return [await timeReports(rig, events, 20), await timeReports(rig, events / 2, 200)];
}

async function timeReports(rig: Rig, events: number, turns: number): Promise<Finding> {
  const bodies = [...reportBodies({ ...LIVE_TRAFFIC, events, turns })];
  const tenant = await rig.signUp();
  const rate = (1000 * events) / (await timeMs(() => sendReports(rig, tenant, bodies.values())));

  const { current } = (await tenant.dashboard("GET", "/api/savings")).body;
  const counted = current.calls + current.requests + current.expands;
  if (counted !== events) throw new Error(`${events} events were sent, and the dashboard counts ${counted}.`);

  const { sql } = rig;
  await sql`create table plain_events (id text primary key, event json)`;
  const insert = (body: string) => sql`
    insert into plain_events select value->>'id', value from json_array_elements(${body}::text::json->'events')
    on conflict do nothing`;
  const plainRate = (1000 * events) / (await timeMs(() => inParallel(SENDERS, bodies.values(), insert)));
  await sql`drop table plain_events`;
  return {
    measure: `report ingestion, one workspace, conversations of ${turns} turns`,
    keepline: `${whole(rate)} events/s (${(rate / plainRate).toFixed(2)} of the baseline)`,
    baseline: `${whole(plainRate)} events/s as plain inserts`,
    target: `${whole(TARGET_EVENTS_PER_SECOND)} events/s`,
    met: rate >= TARGET_EVENTS_PER_SECOND,
  };
}
