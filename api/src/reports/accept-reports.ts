import type { KeyCaller } from "../keys/key-cache.ts";
import { oldestEventTime } from "../ledger/sweep-ledger.ts";
import { fromReport, type Report } from "../ledger/to-events.ts";
import type { Services } from "../services.ts";
import { type Override, overrideViews } from "../storage/override-views.ts";
import { limitReports } from "./limit-reports.ts";

/** Below this, the difference may be the time on the wire, and correcting it could reorder events. */
const WRONG_CLOCK_MS = 2000;

/**
 * Commits what a client reports. Sending it again changes nothing.
 *
 * @returns How many events were recent enough for the ledger.
 */
export async function acceptReports(
  services: Services,
  { workspace, key }: KeyCaller,
  { events: reports, sentAt }: { events: readonly Report[]; sentAt?: number },
): Promise<number> {
  const now = Date.now();
  await limitReports(services.db, workspace, reports);
  const skewMs = sentAt !== undefined && Math.abs(now - sentAt) > WRONG_CLOCK_MS ? now - sentAt : 0;
  const oldest = oldestEventTime(services.config);
  const events = reports.flatMap((report) => {
    const stated = report.at === undefined ? now : report.at + skewMs;
    const at = stated > now + WRONG_CLOCK_MS ? now : Math.round(stated);
    return at < oldest ? [] : fromReport(workspace.id, key.id, report, at);
  });
  await overrideViews(services, workspace, reports.filter(isOverride));
  await services.ledger.record(workspace.id, events);
  return events.length;
}

function isOverride(report: Report): report is Report & Override {
  return report.type === "result" && report.replayKey !== undefined;
}
