import { splitSentences } from "@keepline/core";
import type { HistoryFormat } from "../messages/index.ts";
import { type Entry, messageOf } from "./checkpoint.ts";
import { messageTokens } from "./message-tokens.ts";
import { readSummaryMessage } from "./summary-message.ts";

/** One way to keep an older message, and its size. */
interface Form {
  entry: Entry;
  tokens: number;
}

/** A system message, or something that the user said. */
export interface Instruction {
  isSystem: boolean;
  text: string;
  whole: Form;
  /** Only its sentences that state a rule, if it has any. */
  rules?: Form;
}

const RULE =
  /\b(?:never|always|must|only|avoid|remember|make sure|from now on|do not|don['’]t|should(?:n['’]t| not)|not allowed|nunca|siempre|jamais|toujours|niemals|immer)\b|не |никогда|всегда|不要|不得|必须|禁止|始终|必ず|ないで/i;
/** A single line break is none, since a rule may be wrapped over lines. */
const PARAGRAPH_BREAK = /\n(?=[ \t\r]*\n| {0,8}(?:[-*•#]|\d{1,2}[.)] ))/;
/** A longer message was pasted rather than typed, so a "must" in it need not be the user's. */
const TYPED_TOKENS = 500;

/** The instruction in a message, if it holds one. An earlier summary is none. */
export function readInstruction(
  format: HistoryFormat,
  messages: readonly unknown[],
  entry: Entry,
): Instruction[] {
  const { role, text } = format.readMessage(messageOf(messages, entry));
  if (role === "assistant" || (role === "tool" && text.trim() === "") || readSummaryMessage(text)) return [];
  const formOf = (kept: Entry) => ({ entry: kept, tokens: messageTokens(messageOf(messages, kept)) });

  const rules = text
    .split(PARAGRAPH_BREAK)
    .flatMap((part) => splitSentences(part).map(({ start, end }) => part.slice(start, end).trim()))
    .filter((sentence) => RULE.test(sentence));
  return [
    {
      isSystem: role === "system",
      text,
      // Words that stand beside tool results need a message of their own once those go.
      whole: formOf(role === "tool" ? text : entry),
      rules: rules.length > 0 ? formOf(rules.join("\n")) : undefined,
    },
  ];
}

/**
 * Chooses what stays word for word of the older instructions: all of them where they fit `roomTokens`.
 * System messages, the current task and typed rules stay in any case, so the result can be larger than that.
 */
export function keepInstructions(
  older: readonly Instruction[],
  task: Instruction | undefined,
  roomTokens: number,
): { entries: Entry[]; tokens: number; whole: Set<string> } {
  // Of messages that say the same, the last is enough.
  const lastOf = new Map(older.map((instruction) => [instruction.text, instruction]));
  const distinct = older.filter((one) => one.text === "" || one.isSystem || lastOf.get(one.text) === one);

  const chosen = new Map<Instruction, Form>();
  let tokens = 0;
  const choose = (instruction: Instruction, form: Form | undefined, limit: number) => {
    const current = chosen.get(instruction);
    if (!form || current === instruction.whole) return;
    const after = tokens + form.tokens - (current?.tokens ?? 0);
    if (after > limit && after > tokens) return;
    chosen.set(instruction, form);
    tokens = after;
  };

  for (const one of distinct) {
    if (one.isSystem || one === task) choose(one, one.whole, Number.POSITIVE_INFINITY);
    else if (one.whole.tokens <= TYPED_TOKENS) choose(one, one.rules, Number.POSITIVE_INFINITY);
  }
  const opening = distinct.find(({ isSystem }) => !isSystem);
  if (opening) choose(opening, opening.whole, roomTokens);
  const shortestFirst = distinct.toSorted((a, b) => a.whole.tokens - b.whole.tokens);
  for (const one of shortestFirst) choose(one, one.rules, roomTokens);
  for (const one of shortestFirst) choose(one, one.whole, roomTokens);

  return {
    entries: distinct.flatMap((one) => chosen.get(one)?.entry ?? []),
    tokens,
    whole: new Set(distinct.filter((one) => chosen.get(one) === one.whole).map(({ text }) => text)),
  };
}
