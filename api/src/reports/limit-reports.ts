import type { Database } from "../db/database.ts";
import { ApiError, secondsUntil } from "../errors.ts";
import { DAY_MS } from "../ledger/spans.ts";
import type { Report } from "../ledger/to-events.ts";
import { addToWindow } from "../limits/add-to-window.ts";
import type { Workspace } from "../workspaces/workspace.ts";

const WINDOW_MS = 30 * DAY_MS;
const CHARACTERS_PER_TOKEN = 4;

/** A workspace on a small plan falls back often, and must still be able to say so. */
const MIN_ALLOWANCE = 50_000_000;

/** Reports are free, but they may take no more of the disk than a quota's worth of charged requests could. */
export async function limitReports(
  db: Database,
  workspace: Workspace,
  reports: readonly Report[],
): Promise<void> {
  let characters = 0;
  for (const report of reports) {
    if (report.type === "result") characters += (report.text?.length ?? 0) + (report.output?.length ?? 0);
  }
  const weight = reports.length + Math.ceil(characters / CHARACTERS_PER_TOKEN);
  const allowance = Math.max(workspace.monthlyTokens, MIN_ALLOWANCE);
  const { leased, resetsAt } = await addToWindow(
    db,
    { name: `reports ${workspace.id}`, windowMs: WINDOW_MS },
    weight,
  );
  if (leased <= allowance) return;
  throw new ApiError(
    "rate_limited",
    `This workspace may report ${allowance} events and tokens of text in 30 days. A larger quota raises that.`,
    { retryAfterSeconds: secondsUntil(resetsAt.getTime()) },
  );
}
