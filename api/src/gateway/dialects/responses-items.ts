import { asObjects, asString, type JsonObject } from "@keepline/runtime/messages";

/** A response repeats the request's tools. The client gets back only its own. */
export function withoutDefinition(response: JsonObject, hiddenTool: string | undefined): JsonObject {
  const tools = asObjects(response.tools);
  const own = tools.filter(({ name }) => hiddenTool === undefined || name !== hiddenTool);
  return own.length === tools.length ? response : { ...response, tools: own };
}

export function messageItem(response: JsonObject, text: string) {
  const content = [{ type: "output_text", text, annotations: [] }];
  const id = `msg_${asString(response.id).replace(/^resp_/, "")}_end`;
  return { type: "message", id, role: "assistant", status: "completed", content };
}
