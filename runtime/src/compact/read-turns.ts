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
const MAX_ARGUMENTS = 3;
const CONTENT_CHARS = 140;
const READ_ARGUMENT_CHARS = 4000;
/** A string, with its colon if it is a key, or a number. */
const JSON_WORD = /"((?:[^"\\]|\\.)*)(?:"(\s*:)?|\\?$)|(-?\d[\w.+-]*)/g;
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

/** A call by its first few short arguments: the long ones are content, such as a file's new text. */
function describeStep({ name, args }: ToolCall, output: string, isError = false): string {
  const json = argumentText(args).slice(0, READ_ARGUMENT_CHARS);
  const { intent } = takeIntent(args);
  // The values come from the JSON text, since parsing it would round long ids.
  const values = json.startsWith("{")
    ? Array.from(json.matchAll(JSON_WORD), ([, string, isKey, number]) =>
        isKey ? "" : (string ?? number ?? ""),
      )
    : [json];
  const shown = values
    .filter((value) => value !== "" && value !== intent)
    .filter((value, index) => index === 0 || value.length < CONTENT_CHARS)
    .slice(0, MAX_ARGUMENTS)
    .map((value) => clip(value.replace(/\\[nrt]/g, " ").replaceAll('\\"', '"')));
  return [clip(name), ...shown, isError && "(failed)", REF_PATTERN.exec(output)?.[0]]
    .filter(Boolean)
    .join(" ");
}

/** Most of the end stays, since that is where paths and commands differ. */
function clip(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, " ").trim());
  const excess = characters.length - MAX_ARGUMENT_CHARS;
  if (excess > 0) characters.splice(MAX_ARGUMENT_CHARS / 4, excess, "…");
  return characters.join("");
}
