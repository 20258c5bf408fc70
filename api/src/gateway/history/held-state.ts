// Where the provider holds the history, a request has only the new results. What else is needed is noted with each reply.
import {
  asArray,
  asObject,
  deriveConversationId,
  type JsonObject,
  type ToolAnswer,
} from "@keepline/runtime/messages";
import { expiredReference } from "../../storage/read-stored-result.ts";
import type { Exchange } from "../exchange.ts";
import type { Tooling } from "../request/tooling.ts";
import { hash } from "./keys.ts";
import { type NewNote, readNotes, readNoteText, SLOTS } from "./notes.ts";

interface HeldFacts {
  /** The provider's name for the history with all its rounds. A stream told the client the first round's. */
  name: string;
  conversationId: string;
  /** Missing in shadow mode, where the gateway only watches. */
  tooling: Tooling | undefined;
  /** Calls of `expand` in the last round, which the client does not know it has to answer. */
  owedCallIds: string[];
}

export interface HeldState extends Omit<HeldFacts, "owedCallIds"> {
  /** The user's request and the last reply, which give the next results their tool and intent. */
  context: unknown[];
  owed: ToolAnswer[];
}

const keyOf = ({ scope, dialect }: Exchange, name: string) =>
  hash(["held", scope, dialect.format.name, name]);

export async function readHeldState(exchange: Exchange, name: string): Promise<HeldState | undefined> {
  const [note] = await readNotes(exchange, [keyOf(exchange, name)]);
  if (!note?.facts) return undefined;
  const { owedCallIds, ...facts }: HeldFacts = JSON.parse(note.facts);
  const { context, answers } = asObject(JSON.parse((await readNoteText(note)) ?? "{}"));
  const owed = owedCallIds.map((callId, index) => ({
    callId,
    content: String(asArray(answers)[index] ?? expiredReference().message),
  }));
  return { ...facts, context: asArray(context), owed };
}

export async function heldNote(
  exchange: Exchange,
  history: { messages: unknown[]; request: string; held: HeldState | undefined },
  reply: { toldName: string; name: string; messages: JsonObject[]; owed: ToolAnswer[]; tooling?: Tooling },
): Promise<NewNote> {
  const { format } = exchange.dialect;
  const { toldName, name, messages, owed, tooling } = reply;
  const spoken = messages.filter((message) => {
    const { text, calls } = format.readMessage(message);
    return text !== "" || calls.length > 0;
  });
  const conversationId =
    history.held?.conversationId ?? (await deriveConversationId(format, [...history.messages, ...spoken]));
  const facts: HeldFacts = { name, conversationId, tooling, owedCallIds: owed.map(({ callId }) => callId) };
  const context = [{ role: "user", content: history.request }, ...spoken];
  const text = JSON.stringify({ context, answers: owed.map(({ content }) => content) });
  return { key: keyOf(exchange, toldName), slot: SLOTS.held, facts, text };
}
