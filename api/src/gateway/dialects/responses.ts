import { asObject, asObjects, asString, type JsonObject, openaiResponses } from "@keepline/runtime/messages";
import { asMessages, type Dialect, withoutTool } from "./dialect.ts";
import { joinUsage } from "./join-usage.ts";
import { openaiErrorBody } from "./openai-error.ts";
import { messageItem, withoutDefinition } from "./responses-items.ts";
import { joinResponsesStreams } from "./responses-stream.ts";

const conversationOf = ({ conversation }: JsonObject) =>
  asString(conversation) || asString(asObject(conversation).id);

const editCalls: Dialect["editCalls"] = (item, edit) =>
  item.type === "function_call"
    ? edit(item, { id: item.call_id, name: item.namespace ? undefined : item.name })
    : item;

export const responsesDialect: Dialect = {
  format: openaiResponses,
  vendor: "openai",
  historyField: "input",

  held: {
    continues: (body) => conversationOf(body) || asString(body.previous_response_id) || undefined,
    nameOf: (body, { id }) => conversationOf(body) || (body.store === false ? undefined : asString(id)),
    growsInPlace: (body) => conversationOf(body) !== "",
    redirect: (body, previous_response_id) => ({ ...body, previous_response_id }),
  },

  // A background response is fetched later, by another request.
  allowsRounds: ({ background }) => !background,
  takesTools: () => true,
  askForUsage: (body) => body,
  editCalls,
  awaitsResults: ({ status }) => status !== "incomplete" && status !== "failed",

  turnOf({ store }, response) {
    const items = openaiResponses.replyMessages(response);
    const isLost = ({ type, encrypted_content }: JsonObject) => type === "reasoning" && !encrypted_content;
    if (store !== false || !items.some(isLost)) return items;
    // Reasoning that was neither stored nor returned cannot be sent back, and an item's id would ask for it.
    return items.filter((item) => !isLost(item)).map((item) => ({ ...item, id: undefined }));
  },

  joinResults: (own, following) => [...own, ...following],

  nextRound: (body, _response, turn, results) => ({
    ...body,
    input: conversationOf(body) ? results : [...asMessages(body.input), ...turn, ...results],
  }),

  join(rounds, hiddenTool, closingText) {
    const last = rounds.at(-1) ?? {};
    const items = rounds.flatMap((round) => asObjects(round.output));
    const output = items.flatMap((item) => editCalls(item, withoutTool(hiddenTool)) ?? []);
    if (closingText) output.push(messageItem(last, closingText));
    return { ...last, output, usage: joinUsage(rounds, "output_tokens") };
  },

  hideDefinition: withoutDefinition,
  joinStreams: (_body, hiddenTool) => joinResponsesStreams(hiddenTool),
  errorBody: openaiErrorBody,
};
