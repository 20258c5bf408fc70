import type { listCallsContract, ReplyOf } from "@keepline/core/contracts";
import { openBooks } from "../analytics/open-books.ts";
import { indexedTransaction } from "../db/indexed-transaction.ts";
import type { Services } from "../services.ts";
import { accountCalls, toCall } from "./account-calls.ts";
import { type CallsQuery, findCalls } from "./find-calls.ts";

export async function listCalls(
  services: Services,
  workspaceId: string,
  query: CallsQuery,
): Promise<ReplyOf<typeof listCallsContract>> {
  const ratesOf = await openBooks(services, workspaceId);
  const found = await indexedTransaction(services.db, (tx) =>
    findCalls(tx, workspaceId, query, query.limit + 1),
  );
  const page = found.slice(0, query.limit);
  const last = found.length > page.length ? page.at(-1) : undefined;
  const accounts = await accountCalls(services.db, workspaceId, page);
  return {
    calls: accounts.map((account) => toCall(account, ratesOf)),
    nextCursor: last ? `${last.at}_${last.id}` : null,
  };
}
