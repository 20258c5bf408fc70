import { asArray, asObject, isObject, type JsonObject } from "@keepline/runtime/messages";
import { parseObject } from "../parse-object.ts";
import type { ServerEvent, StreamJoiner } from "./dialect.ts";
import { editEvent, namedEvent, type ReadEvent } from "./edit-event.ts";
import { messageItem, withoutDefinition } from "./responses-items.ts";

const newRound = () => ({
  response: {} as JsonObject,
  items: [] as unknown[],
  /** Each item's index in the client's stream. A hidden call has none. */
  shownAt: new Map<unknown, number | undefined>(),
  closing: undefined as ReadEvent | undefined,
  state: "open" as "open" | "complete" | "failed",
});

export function joinResponsesStreams(hiddenTool: string | undefined): StreamJoiner {
  let round = newRound();
  let rounds = 0;
  let shownItems = 0;
  let sequence: number | undefined;
  let firstId: unknown;

  /** Clients check that neither sequence numbers nor output indexes have gaps. */
  function show(read: ReadEvent, fields: JsonObject = {}): ServerEvent[] {
    const { sequence_number } = read.data;
    if (typeof sequence_number !== "number") return [editEvent(read, fields)];
    sequence ??= sequence_number;
    return [editEvent(read, { ...fields, sequence_number: sequence++ })];
  }

  const create = (data: JsonObject & { type: string }) =>
    namedEvent({ ...data, sequence_number: sequence === undefined ? undefined : sequence++ });

  /** The stream keeps the id with which it began. */
  const underFirstId = (response: JsonObject) =>
    response.id === firstId ? response : { ...response, id: firstId };

  function pushResponseEvent(read: ReadEvent, response: JsonObject): ServerEvent[] {
    const { type } = read.data;
    round.response = response;
    firstId ??= response.id;
    if (type === "response.completed" || type === "response.incomplete") {
      Object.assign(round, { closing: read, state: "complete" });
      return [];
    }
    if (type === "response.failed") round.state = "failed";
    else if (rounds > 1) return [];
    return show(read, { response: underFirstId(withoutDefinition(response, hiddenTool)) });
  }

  function pushItemEvent(read: ReadEvent): ServerEvent[] {
    const { type, output_index, item } = read.data;
    if (!round.shownAt.has(output_index)) {
      const { type: itemType, name, namespace } = asObject(item);
      const isHidden = itemType === "function_call" && name === hiddenTool && !namespace;
      round.shownAt.set(output_index, isHidden ? undefined : shownItems++);
    }
    if (type === "response.output_item.done") round.items.push(item);
    const shownAt = round.shownAt.get(output_index);
    return shownAt === undefined ? [] : show(read, { output_index: shownAt });
  }

  return {
    startRound() {
      round = newRound();
      rounds++;
    },

    push(event) {
      const data = parseObject(event.data) ?? {};
      if (isObject(data.response)) return pushResponseEvent({ event, data }, data.response);
      if (data.type === "error") round.state = "failed";
      return data.output_index === undefined ? show({ event, data }) : pushItemEvent({ event, data });
    },

    readRound() {
      const { response, items, state } = round;
      // Some servers do not repeat the items in the last event.
      const isListed = asArray(response.output).length > 0 || items.length === 0;
      return { response: isListed ? response : { ...response, output: items }, state };
    },

    say(text) {
      const item = messageItem(round.response, text);
      const [part] = item.content;
      const output_index = shownItems++;
      const place = { item_id: item.id, output_index, content_index: 0 };
      return [
        { type: "response.output_item.added", output_index, item: { ...item, content: [] } },
        { type: "response.content_part.added", ...place, part: { ...part, text: "" } },
        { type: "response.output_text.delta", ...place, delta: text, logprobs: [] },
        { type: "response.output_text.done", ...place, text, logprobs: [] },
        { type: "response.content_part.done", ...place, part },
        { type: "response.output_item.done", output_index, item },
      ].map(create);
    },

    finish: (joined) => (round.closing ? show(round.closing, { response: underFirstId(joined) }) : []),

    // The API's reference has the fields at the top, and its clients look for them under `error`.
    fail: (body) => [create({ ...asObject(body.error), ...body, type: "error" })],
  };
}
