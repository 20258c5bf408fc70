import {
  breakdownContract,
  exportSavingsContract,
  namesContract,
  quotaForecastContract,
  summaryContract,
  usageContract,
} from "@keepline/core/contracts";
import { implement } from "../http/implement.ts";
import { exportSavings } from "./export-savings.ts";
import { forecastQuota } from "./forecast-quota.ts";
import { listNames } from "./list-names.ts";
import { readBreakdown } from "./read-breakdown.ts";
import { readSummary } from "./read-summary.ts";
import { readMonthUsage } from "./read-usage.ts";

export const analyticsRoutes = [
  implement(summaryContract, ({ services, caller, query }) =>
    readSummary(services, caller.workspace.id, query),
  ),
  implement(breakdownContract, ({ services, caller, query }) =>
    readBreakdown(services, caller.workspace.id, query),
  ),
  implement(namesContract, ({ services, caller }) => listNames(services, caller.workspace.id)),
  implement(quotaForecastContract, ({ services, caller }) => forecastQuota(services, caller.workspace)),
  implement(usageContract, ({ services, caller }) => readMonthUsage(services, caller.workspace)),
  implement(exportSavingsContract, async ({ c, services, caller, query }) =>
    c.body(await exportSavings(services, caller.workspace.id, query), 200, {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": 'attachment; filename="keepline-savings.csv"',
    }),
  ),
];
