import { listCallsContract, readCallContract, readOriginalContract } from "@keepline/core/contracts";
import { implement } from "../http/implement.ts";
import { listCalls } from "./list-calls.ts";
import { readCall, readOriginal } from "./read-call.ts";

export const callRoutes = [
  implement(listCallsContract, ({ services, caller, query }) =>
    listCalls(services, caller.workspace.id, query),
  ),
  implement(readCallContract, ({ services, caller, params }) => readCall(services, caller, params.id)),
  implement(readOriginalContract, async ({ c, services, caller, params }) =>
    c.text(await readOriginal(services, caller, params.id), 200, {
      "content-disposition": `attachment; filename="original-${params.id}.txt"`,
    }),
  ),
];
