import { REF_PATTERN } from "@keepline/core/protocol";
import type { LayerMessage } from "../layers/layer.ts";
import { type HistoryFormat, type ToolCall, takeIntent } from "../messages/index.ts";
import { readSummaryMessage, type Summary } from "./summary-message.ts";

/** The replaced messages as text. Reasoning, images and unknown blocks are no part of it. */
export interface Turns {
  /** All in order, with the roles `summary`, `user`, `assistant`, `call` and `tool`. */
  lines: LayerMessage[];
  /** One short line for each call that got its result. */
  steps: string[];
  earlier: Summary;
}

const MAX_ARGUMENT_CHARS = 60;
const MAX_STEP_CHARS = 120;
/** Open models write their reasoning into the reply itself. */
const INLINE_REASONING = /^\s*<(think(?:ing)?)>.*?(?:<\/\1>|$)/s;

export function readTurns(format: HistoryFormat, messages: readonly unknown[]): Turns {
  const turns: Turns = { lines: [], steps: [], earlier: { body: "", refs: [] } };
  const calls = new Map<string, ToolCall>();
  const add = (role: string, content: string) => content.trim() && turns.lines.push({ role, content });

  for (const { role, text, calls: made, results } of messages.map(format.readMessage)) {
    if (role === "system") continue;
    for (const { callId, parts, isError } of results) {
      const output = parts.map((part) => part.text).join("\n");
      const call = calls.get(callId);
      if (call) turns.steps.push(describeStep(call, output, isError));
      add(isError ? "tool error" : "tool", output);
    }
    const summary = role === "user" ? readSummaryMessage(text) : undefined;
    if (summary) turns.earlier = summary;
    if (role === "assistant") add(role, text.replace(INLINE_REASONING, ""));
    else add(summary ? "summary" : "user", text);
    for (const call of made) {
      calls.set(call.id, call);
      add("call", `${call.name} ${argumentText(call.args)}`);
    }
  }
  return turns;
}

function argumentText(args: unknown): string {
  return typeof args === "string" ? args : (JSON.stringify(args) ?? "");
}

/** The values come from the JSON text, since parsing it would round long ids. */
function describeStep({ name, args }: ToolCall, output: string, isError = false): string {
  const json = argumentText(args).slice(0, 2000);
  const { intent } = takeIntent(args);
  const values = Array.from(json.matchAll(/"((?:[^"\\]|\\.)*)(?:"(\s*:)?|$)|(-?\d[\w.+-]*)/g))
    .flatMap(([, string, isKey, number]) => (isKey || string === intent ? [number] : [string ?? number]))
    .flatMap((value) => (value ? [clip(value, MAX_ARGUMENT_CHARS)] : []));
  const said = json.startsWith("{") ? values.join(" ") : json;
  const ref = REF_PATTERN.exec(output)?.[0];
  return [clip(`${name} ${said}`, MAX_STEP_CHARS), isError && "(failed)", ref].filter(Boolean).join(" ");
}

/** Both ends stay, since a path or a command differs most at its end. */
function clip(text: string, maxChars: number): string {
  const characters = Array.from(text.replace(/\s+/g, " ").trim());
  if (characters.length > maxChars) characters.splice(maxChars / 2, characters.length - maxChars, "…");
  return characters.join("");
}
