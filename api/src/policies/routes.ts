import {
  deletePolicyContract,
  listLooseningContract,
  listPoliciesContract,
  setPolicyContract,
} from "@keepline/core/contracts";
import { DONE, implement } from "../http/implement.ts";
import { listLoosening } from "./list-loosening.ts";
import { deletePolicy, listPolicies, setPolicy } from "./policies.ts";

export const policyRoutes = [
  implement(listPoliciesContract, async ({ services, caller, query }) => ({
    policies: await listPolicies(services, caller.workspace.id, query.agent),
  })),
  implement(setPolicyContract, ({ services, caller, body }) =>
    setPolicy(services, caller.workspace.id, body),
  ),
  implement(deletePolicyContract, async ({ services, caller, params }) => {
    await deletePolicy(services, caller.workspace.id, params.id);
    return DONE;
  }),
  implement(listLooseningContract, ({ services, caller, query }) =>
    listLoosening(services, caller.workspace.id, query.agent),
  ),
];
