import type { ConversationState } from "@keepline/runtime/layers";
import { and, eq } from "drizzle-orm";
import type { Transaction } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { packJson, unpackJson } from "../storage/pack.ts";
import { lockWorkspace, type Workspace } from "../workspaces/workspace.ts";
import { layeredConversations as table } from "./tables.ts";

export interface Conversation {
  state: ConversationState;
  /** The references of the messages that the state holds anything of, by index. */
  refs: Record<number, string>;
}

export type ConversationAddress = Pick<typeof table.$inferInsert, "workspaceId" | "key" | "scope">;

export function refuseWithoutText({ storeText }: Pick<Workspace, "storeText">): void {
  if (storeText) return;
  throw new ApiError(
    "text_not_stored",
    "This workspace stores no text, so the server cannot hold a conversation. Use the SDK's LayeredConversation with your own store.",
  );
}

export async function loadConversation({ db }: Services, { workspaceId, key }: ConversationAddress) {
  const [row] = await db
    .select({ body: table.body })
    .from(table)
    .where(and(eq(table.workspaceId, workspaceId), eq(table.key, key)));
  return row && unpackJson<Conversation>(row.body);
}

/**
 * Saves a conversation that has grown by one message, and has that paid for in the same commit.
 * Returns false, and does neither, where it has changed or was deleted since it was loaded.
 */
export async function saveConversation(
  { db }: Services,
  address: ConversationAddress,
  conversation: Conversation,
  pay: (tx: Transaction) => Promise<void>,
) {
  const { workspaceId, key } = address;
  const { messages } = conversation.state;
  const values = { messages, body: await packJson(conversation), usedAt: new Date() };
  const asLoaded = and(
    eq(table.workspaceId, workspaceId),
    eq(table.key, key),
    eq(table.messages, messages - 1),
  );
  return db.transaction(async (tx) => {
    refuseWithoutText(await lockWorkspace(tx, workspaceId));
    const { count } = await (messages === 1
      ? tx
          .insert(table)
          .values({ ...address, ...values })
          .onConflictDoNothing()
      : tx.update(table).set(values).where(asLoaded));
    if (count === 0) return false;
    await pay(tx);
    return true;
  });
}
