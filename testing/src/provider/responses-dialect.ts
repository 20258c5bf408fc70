import { openaiError, openaiUsage } from "./chat-dialect.ts";
import { checkFunctions } from "./check-tools.ts";
import { type Dialect, type Json, joinText, namedEvent, pieces, refuseUnless } from "./dialect.ts";

const isOutput = (item: Json): boolean => item.type?.endsWith("_call_output") ?? false;

function itemEvents(item: Json, output_index: number): Json[] {
  const at = { item_id: item.id, output_index };
  let added = item;
  let middle: Json[] = [];
  if (item.type === "message") {
    const [part] = item.content;
    const inPart = { ...at, content_index: 0 };
    added = { ...item, status: "in_progress", content: [] };
    middle = [
      { type: "response.content_part.added", ...inPart, part: { ...part, text: "" } },
      ...pieces(part.text).map((delta) => ({
        type: "response.output_text.delta",
        ...inPart,
        delta,
        logprobs: [],
      })),
      { type: "response.output_text.done", ...inPart, text: part.text, logprobs: [] },
      { type: "response.content_part.done", ...inPart, part },
    ];
  } else if (item.type === "function_call") {
    added = { ...item, status: "in_progress", arguments: "" };
    middle = [
      ...pieces(item.arguments).map((delta) => ({
        type: "response.function_call_arguments.delta",
        ...at,
        delta,
      })),
      { type: "response.function_call_arguments.done", ...at, name: item.name, arguments: item.arguments },
    ];
  }
  return [
    { type: "response.output_item.added", output_index, item: added },
    ...middle,
    { type: "response.output_item.done", output_index, item },
  ];
}

export const responsesDialect: Dialect = {
  api: "openai-responses",

  readPrompt(body, held) {
    refuseUnless(
      !(body.previous_response_id && body.conversation),
      "Give previous_response_id or conversation, not both.",
    );
    const earlier = held(body.previous_response_id ?? body.conversation?.id ?? body.conversation);
    refuseUnless(
      earlier || !body.previous_response_id,
      `Previous response ${body.previous_response_id} not found.`,
    );
    const input: Json[] =
      typeof body.input === "string" ? [{ role: "user", content: body.input }] : (body.input ?? []);
    const items = input.map((item) => {
      if (item.type !== "item_reference") return item;
      const stored = held(item.id)?.messages.findLast(({ id }) => id === item.id);
      refuseUnless(stored, `Item ${item.id} not found.`);
      return stored;
    });
    return {
      tools: body.tools ?? [],
      system: body.instructions,
      messages: [...(earlier?.messages ?? []), ...items],
    };
  },

  check({ tools, messages }) {
    checkFunctions(tools.filter(({ type }) => type === "function"));
    const open = new Set<string>();
    const ids = new Set<string>();
    for (const [index, item] of messages.entries()) {
      refuseUnless(!ids.has(item.id), `Duplicate item ${item.id}.`);
      if (item.id) ids.add(item.id);
      // The ids of calls that followed reasoning name that reasoning item.
      const reasoningId = /^fc_.*(rs_\w+)$/.exec(item.id ?? "")?.[1];
      refuseUnless(
        !reasoningId || ids.has(reasoningId),
        `Item ${item.id} was provided without its reasoning item.`,
      );
      const next = messages[index + 1];
      const standsAlone = item.type === "reasoning" && !(next && responsesDialect.isReply(next));
      refuseUnless(!standsAlone, `Reasoning item ${item.id} was provided without its following item.`);
      if (isOutput(item))
        refuseUnless(open.delete(item.call_id), `No tool call found for output ${item.call_id}.`);
      else if (item.call_id) open.add(item.call_id);
    }
    refuseUnless(open.size === 0, `No tool output found for call [${[...open]}].`);
  },

  isReply: (item) => (item.role ? item.role === "assistant" : item.type !== undefined && !isOutput(item)),

  results: ({ messages }) =>
    messages.filter(isOutput).map((item) => ({ callId: item.call_id, text: joinText(item.output) })),

  render({ id, model, thinking, blocks = [], text, calls, usage }, { tools }, body) {
    const reasoningId = thinking === undefined ? "" : `rs_${id}`;
    const output: Json[] = [...blocks];
    if (thinking !== undefined) {
      output.unshift({
        type: "reasoning",
        id: reasoningId,
        summary: [],
        encrypted_content: Buffer.from(thinking).toString("base64"),
      });
    }
    if (text) {
      const content = [{ type: "output_text", text, annotations: [] }];
      output.push({ type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content });
    }
    for (const [index, { id: call_id, name, args }] of calls.entries()) {
      const itemId = `fc_${id}${index}${reasoningId}`;
      output.push({ type: "function_call", id: itemId, call_id, name, arguments: args, status: "completed" });
    }

    const response = {
      id: `resp_${id}`,
      object: "response",
      created_at: 1_800_000_000,
      status: "completed",
      error: null,
      incomplete_details: null,
      model,
      previous_response_id: body.previous_response_id ?? null,
      tools,
      output,
      usage: openaiUsage(usage, "input_tokens", "output_tokens"),
    };
    const opening = { ...response, status: "in_progress", output: [], usage: null };
    const events = [
      { type: "response.created", response: opening },
      { type: "response.in_progress", response: opening },
      ...output.flatMap(itemEvents),
      { type: "response.completed", response },
    ];
    return {
      json: JSON.stringify(response),
      messages: output,
      events: events.map((event, sequence_number) => ({
        ...namedEvent({ ...event, sequence_number }),
        isText: event.type === "response.output_text.delta",
      })),
    };
  },

  errorBody: openaiError,
};
