import { toFigures } from "../accounting/to-figures.ts";
import { readQuota, thisMonth } from "../limits/quota.ts";
import type { Services } from "../services.ts";
import type { Workspace } from "../workspaces/workspace.ts";
import { toInstants } from "./calendar.ts";
import { openBooks } from "./open-books.ts";
import { readRollups } from "./read-rollups.ts";

export async function readMonthUsage(services: Services, workspace: Workspace) {
  const range = thisMonth();
  const ratesOf = await openBooks(services, workspace.id);
  const [[parts = []], quota] = await Promise.all([
    readRollups(services.db, { workspaceId: workspace.id, filter: {}, ranges: [range] }),
    readQuota(services, workspace),
  ]);
  return { ...toFigures(parts, ratesOf), range: toInstants(range), quota };
}
