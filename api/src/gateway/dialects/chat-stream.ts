import {
  asObject,
  asObjects,
  asString,
  getAt,
  isObject,
  type JsonObject,
  printSource,
} from "@keepline/runtime/messages";
import { parseObject } from "../parse-object.ts";
import { applyDelta } from "./apply-delta.ts";
import { createCallCollector } from "./chat-call-collector.ts";
import type { ServerEvent, StreamJoiner } from "./dialect.ts";
import { editEvent, type ReadEvent } from "./edit-event.ts";

/** A Chat message has one text, so the rounds' texts become its paragraphs. */
export const ROUND_SEPARATOR = "\n\n";

const DONE = "[DONE]";

export function joinChatStreams(hiddenTool: string | undefined, clientWantsUsage: boolean): StreamJoiner {
  const newRound = () => ({
    message: { role: "assistant", content: null } as JsonObject,
    calls: createCallCollector(hiddenTool),
    finishReason: undefined as unknown,
    usage: undefined as unknown,
    closing: [] as ReadEvent[],
    state: "open" as "open" | "complete" | "failed",
  });
  let round = newRound();
  let rounds = 0;
  let first: JsonObject | undefined;
  let shownText = false;

  const chunkOf = (delta: JsonObject): ServerEvent => ({
    data: printSource({ ...first, usage: undefined, choices: [{ index: 0, delta, finish_reason: null }] }),
  });

  /** Notes a delta, and gives the form that the client gets. */
  function show(delta: JsonObject): JsonObject {
    const { tool_calls, ...fields } = delta;
    const startsParagraph = shownText && !round.message.content && fields.content;
    round.message = applyDelta(round.message, fields);
    shownText ||= Boolean(fields.content);

    const pieces = asObjects(tool_calls);
    const shown = pieces.flatMap(round.calls.push);
    let edited = delta;
    if (shown.length !== pieces.length || shown.some((piece, index) => piece !== pieces[index])) {
      edited = { ...edited, tool_calls: shown.length > 0 ? shown : undefined };
    }
    if (startsParagraph) edited = { ...edited, content: ROUND_SEPARATOR + asString(fields.content) };
    // Python's client joins strings, and would read "assistantassistant".
    if (rounds > 1 && delta.role) edited = { ...edited, role: undefined };
    return edited;
  }

  function pushChunk({ event, data }: ReadEvent): ServerEvent[] {
    const choices = asObjects(data.choices);
    const [choice] = choices;
    if (data.id) first ??= data;
    round.usage = data.usage ?? round.usage;
    if (!choice) {
      if (!data.usage) return rounds === 1 ? [event] : [];
      if (clientWantsUsage) round.closing.push({ event, data });
      return [];
    }

    const delta = asObject(choice.delta);
    const shown = show(delta);
    const identity = rounds === 1 ? {} : { id: first?.id, created: first?.created };
    const edit = (fields: JsonObject, usage = data.usage) =>
      editEvent({ event, data }, { ...identity, choices: [{ ...choice, ...fields }], usage });
    const passed = shown === delta && rounds === 1 ? event : edit({ delta: shown });
    if (!choice.finish_reason) return shown === delta || hasContent(shown) ? [passed] : [];

    round.finishReason = choice.finish_reason;
    round.state = "complete";
    if (hiddenTool === undefined || (rounds === 1 && !round.calls.hidesAny())) return [passed];
    // Another round may follow, so the chunk's content goes out now and its ending waits.
    round.closing.push({ event, data: { ...data, ...identity, choices: [{ ...choice, delta: {} }] } });
    return hasContent(shown) ? [edit({ delta: shown, finish_reason: null }, null)] : [];
  }

  return {
    startRound() {
      round = newRound();
      rounds++;
    },

    push(event) {
      if (event.data === DONE) {
        if (round.state === "open") round.state = "complete";
        return round.state === "failed" ? [event] : [];
      }
      const data = parseObject(event.data);
      if (data?.error) round.state = "failed";
      return data && !data.error ? pushChunk({ event, data }) : [event];
    },

    readRound() {
      const calls = round.calls.list();
      const message = calls.length > 0 ? { ...round.message, tool_calls: calls } : round.message;
      const choices = [{ index: 0, message, finish_reason: round.finishReason }];
      return {
        response: { id: first?.id, model: first?.model, choices, usage: round.usage },
        state: round.state,
      };
    },

    say: (text) => [chunkOf({ content: text })],

    finish(joined) {
      const finish_reason = getAt(joined, ["choices", 0, "finish_reason"]);
      const closing = round.closing.map((read) => {
        const choices = asObjects(read.data.choices).map((choice) => ({ ...choice, finish_reason }));
        const usage = isObject(read.data.usage) ? joined.usage : read.data.usage;
        return editEvent(read, {
          ...(rounds > 1 && { id: first?.id, usage }),
          ...(choices.length > 0 && { choices }),
        });
      });
      return [...closing, { data: DONE }];
    },

    fail: (body) => [{ data: printSource(body) }],
  };
}

const hasContent = (delta: JsonObject) => Object.values(delta).some(Boolean);
