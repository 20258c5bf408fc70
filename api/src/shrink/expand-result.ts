import { countTokens } from "@keepline/core";
import {
  type ExpandRequest,
  type Expansion,
  isPageQuery,
  type KeptRange,
  pageOf,
} from "@keepline/core/protocol";
import { ApiError } from "../errors.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { recordMiss } from "../ledger/record.ts";
import type { TaskInput } from "../pool/tasks.ts";
import type { Services } from "../services.ts";
import { expiredReference, readStoredResult } from "../storage/read-stored-result.ts";

/** Reads from an original and records the miss. It is free, so a used-up quota never blocks it. */
export async function expandResult(
  services: Services,
  { workspace, key }: KeyCaller,
  request: ExpandRequest & { seen?: KeptRange[] },
  signal?: AbortSignal,
): Promise<Expansion> {
  const { ref, scope, contextTokens, output, seen, ...query } = request;
  const { original, kept } =
    output === undefined
      ? await openReference(services, workspace.id, ref, scope)
      : { original: output, kept: seen };
  const input = { original, query: { ...query, ref, seen: kept } };
  const { tokens, ...expansion } = await readExpansion(services, workspace.id, input, signal);
  // The query is text too. It is kept only beside an original, which takes it along when it goes.
  const keptQuery = output === undefined ? query : undefined;
  await recordMiss(services.db, workspace.id, {
    keyId: key.id,
    ref,
    tokens,
    contextTokens,
    query: keptQuery,
  });
  return expansion;
}

/** A plain page needs no worker, so it is served under overload too. */
export async function readExpansion(
  { pool }: Services,
  workspaceId: string,
  input: TaskInput<"expand">,
  signal?: AbortSignal,
) {
  if (!isPageQuery(input.query)) return pool.run(workspaceId, "expand", input, { signal });
  const page = pageOf(input.original, input.query.page);
  return { ...page, tokens: countTokens(page.text) };
}

export async function openReference(
  services: Services,
  workspaceId: string,
  ref: string,
  scope: string | undefined,
) {
  const stored = await readStoredResult(services, workspaceId, ref);
  if (stored.status === "expired") throw expiredReference();
  if (stored.status !== "stored" || stored.scope !== scope) {
    throw new ApiError(
      "ref_not_found",
      "This reference is unknown. Check it and its scope, or run the tool again.",
    );
  }
  await stored.renew();
  return { original: await stored.readOriginal(), kept: stored.kept };
}
