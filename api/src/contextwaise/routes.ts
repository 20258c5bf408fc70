import { contextwaiseReportContract, contextwaiseScoreContract } from "@keepline/core/contracts";
import { callerSignal } from "../http/caller-signal.ts";
import { implement } from "../http/implement.ts";
import { acceptReports } from "../reports/accept-reports.ts";
import { scoreSections } from "../shrink/score-sections.ts";
import { toReports } from "./to-reports.ts";

export const contextwaiseRoutes = [
  implement(contextwaiseScoreContract, async ({ c, services, caller, body: { intent, sections } }) => {
    const { scores } = await scoreSections(services, caller, { intent, sections }, callerSignal(c));
    return { scores };
  }),
  implement(contextwaiseReportContract, async ({ services, caller, body }) => ({
    accepted: await acceptReports(services, caller, { events: toReports(body.results, body.agent) }),
  })),
];
