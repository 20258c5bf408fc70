import { reportsContract } from "@keepline/core/contracts";
import { implement } from "../http/implement.ts";
import { acceptReports } from "./accept-reports.ts";

export const reportRoutes = [
  implement(reportsContract, async ({ services, caller, body }) => ({
    accepted: await acceptReports(services, caller, body),
  })),
];
