import { sumCounts } from "../accounting/counts.ts";
import { groupBy } from "../group-by.ts";
import { ceilTo, DAY_MS } from "../ledger/spans.ts";
import type { Services } from "../services.ts";
import { readRollups } from "./read-rollups.ts";

const DAYS = 90;
const MAX_NAMES = 1000;

export async function listNames({ db, ledger }: Services, workspaceId: string) {
  await ledger.settle(workspaceId);
  const to = ceilTo(Date.now() + 1, DAY_MS);
  const [parts = []] = await readRollups(db, {
    workspaceId,
    filter: {},
    ranges: [{ from: to - DAYS * DAY_MS, to }],
    by: ["agent", "tool"],
    counts: ["calls", "requests"],
  });
  const busiest = (dimension: "agent" | "tool" | "model") =>
    Array.from(groupBy(parts, (part) => part[dimension]))
      .map(([name, group]) => ({ name, ...sumCounts(group) }))
      .filter(({ name, calls, requests }) => name !== "" && calls + requests > 0)
      .sort((a, b) => b.calls - a.calls || a.name.localeCompare(b.name))
      .slice(0, MAX_NAMES)
      .map(({ name }) => name);
  return { agents: busiest("agent"), tools: busiest("tool"), models: busiest("model") };
}
