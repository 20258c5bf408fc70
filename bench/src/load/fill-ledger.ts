import { cookieOf, PASSWORD, sender } from "@keepline/api/testing/test-client";
import { timeMs, whole } from "./finding.ts";
import { reportBodies, sendReports } from "./measure-reports.ts";
import type { Rig } from "./start-rig.ts";

export const DAY_MS = 24 * 60 * 60_000;

/** The longest range that the dashboard offers, and the period before it. */
export const STORED_DAYS = 180;
const ACCOUNT = { email: "dashboard@example.com", password: PASSWORD };

/** Signs in to a workspace with this many events. They go in through the API, unless a kept database has them. */
export async function fillLedger(rig: Rig, events: number): Promise<{ cookie: string }> {
  const signedIn = await sender(rig.url)("POST", "/api/auth/sign-in/email", ACCOUNT);
  if (signedIn.status === 200) return { cookie: cookieOf(signedIn) };

  const tenant = await rig.signUp(ACCOUNT);
  const traffic = { events, periodMs: STORED_DAYS * DAY_MS, interleaved: 1 };
  const fillMs = await timeMs(() => sendReports(rig, tenant, reportBodies(traffic)));
  await rig.sql`vacuum analyze`;
  const [size] = await rig.sql`
    select pg_total_relation_size('ledger_events') + pg_total_relation_size('ledger_rollups') as bytes`;
  console.log(`Stored ${whole(events)} events at ${whole((1000 * events) / fillMs)} a second.`);
  console.log(`The ledger takes ${whole(size?.bytes / events)} bytes an event.`);
  return tenant;
}
