import { createKeyContract, listKeysContract, revokeKeyContract } from "@keepline/core/contracts";
import { DONE, implement } from "../http/implement.ts";
import { createKey, listKeys, revokeKey } from "./keys.ts";

export const keyRoutes = [
  implement(listKeysContract, async ({ services, caller }) => ({ keys: await listKeys(services, caller) })),
  implement(createKeyContract, ({ services, caller, body }) => createKey(services, caller, body)),
  implement(revokeKeyContract, async ({ services, caller, params }) => {
    await revokeKey(services, caller, params.id);
    return DONE;
  }),
];
