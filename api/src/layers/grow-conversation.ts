import type { BodyOf, conversationContract, ReplyOf } from "@keepline/core/contracts";
import { createRef } from "@keepline/core/protocol";
import type { ConversationState } from "@keepline/runtime/layers";
import { hashFields } from "@keepline/runtime/replay";
import type { Transaction } from "../db/database.ts";
import { ApiError } from "../errors.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import type { Services } from "../services.ts";
import { refuseUnaffordable } from "../shrink/engine.ts";
import { settleWithin } from "../shrink/settle.ts";
import { type OriginalRow, prepareOriginal } from "../storage/originals.ts";
import { layerOptions } from "./compress-text.ts";
import { type Conversation, loadConversation, refuseWithoutText, saveConversation } from "./conversations.ts";
import type { Offer } from "./negotiate.ts";
import { layeredReply, requireOffer } from "./reply.ts";
import type { Wishes } from "./wishes.ts";

type Reply = ReplyOf<typeof conversationContract>;

/** Each round has a winner, so this many messages can arrive at once. */
const MAX_ATTEMPTS = 10;

/** Adds a message to a conversation, and charges that message's tokens alone. */
export async function growConversation(
  services: Services,
  caller: KeyCaller,
  body: BodyOf<typeof conversationContract>,
  wishes: Wishes,
  signal?: AbortSignal,
): Promise<Reply> {
  const { conversation_id, message, scope, keep_recent, compress_threshold } = body;
  const workspaceId = caller.workspace.id;
  refuseWithoutText(caller.workspace);
  const address = { workspaceId, scope, key: await hashFields([scope ?? "", conversation_id]) };
  const options = { ...layerOptions(body), keepRecent: keep_recent, thresholdTokens: compress_threshold };
  await refuseUnaffordable(services, caller, [message.content], signal);

  let original: OriginalRow | undefined;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const before = await loadConversation(services, address);
    const input = { state: before?.state, message, options, wishes };
    const { state, action, ...made } = await services.pool.run(workspaceId, "addMessage", input, { signal });
    const offer = requireOffer(made.offer);
    if (before && action === "duplicate") return toReply(before, offer, action);

    original ??= await prepareOriginal(services, workspaceId, {
      ref: createRef(),
      scope,
      output: message.content,
      text: "",
      kept: [],
    });
    const charge = { tokens: state.rawTokens - (before?.state.rawTokens ?? 0), original };
    const pay = (tx: Transaction) => settleWithin(tx, services.config, caller, charge);
    const after = {
      state,
      refs: stillNeeded({ ...before?.refs, [state.messages - 1]: original.ref }, state),
    };
    if (await saveConversation(services, address, after, pay)) return toReply(after, offer, action);
  }
  throw new ApiError(
    "conflict",
    "Other messages kept arriving for this conversation. Send them one at a time.",
  );
}

function stillNeeded(
  refs: Conversation["refs"],
  { history, recent, messages }: ConversationState,
): Conversation["refs"] {
  const quoted = new Set(history.map(({ message }) => message));
  const isNeeded = (index: number) => quoted.has(index) || index >= messages - recent.length;
  return Object.fromEntries(Object.entries(refs).filter(([index]) => isNeeded(Number(index))));
}

function toReply({ state, refs }: Conversation, offer: Offer, action: Reply["action"]): Reply {
  const reply = layeredReply(offer, state.rawTokens, refs[state.messages - 1]);
  return {
    ...reply,
    parts: offer.parts.map((part) => ({ ...part, ref: refs[part.message ?? 0] })),
    context: offer.content,
    context_tokens: offer.tokens,
    total_raw_tokens: state.rawTokens,
    compression_ratio: reply.metadata.compression_ratio,
    action,
    stats: { messages: state.messages, recent_messages: state.recent.length },
  };
}
