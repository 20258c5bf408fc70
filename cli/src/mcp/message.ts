import { asObject, asString, isObject, type JsonObject, printSource } from "@keepline/runtime/messages";
import { parseSourceIfJson } from "../results/parse-source-if-json.ts";

/** A JSON-RPC message. Printing it gives back every byte that was not edited, so no number is ever rounded. */
export type Message = JsonObject & { [UNREAD]?: string };

/** The text of a message that is nested too deeply to edit, and so is passed on as it is. */
const UNREAD = Symbol("unread");

/** A batch gives its messages one by one, and what is no message gives none. */
export function parseMessages(text: string): Message[] {
  const parsed = parseSourceIfJson(text);
  if (parsed !== undefined) return [parsed].flat().filter(isObject);
  try {
    const { id, method } = JSON.parse(text);
    return [{ id, method, [UNREAD]: text }];
  } catch {
    return [];
  }
}

/** In JSON a line break can only be spacing, and a message on standard input or output is one line. */
export const printMessage = (message: Message) =>
  (message[UNREAD] ?? printSource(message)).replace(/[\r\n]+/g, " ");

export const isRequest = ({ id, method }: Message) => method !== undefined && id !== undefined;

export const paramsOf = ({ params }: Message) => asObject(params);

/** The protocol's version, which each request states from 2026-07-28 on. Before that, a handshake settles it. */
export function statedVersion(message: Message): string {
  return asString(asObject(paramsOf(message)._meta)["io.modelcontextprotocol/protocolVersion"]);
}

/** Made from the request, so that the id stays as it was written. */
export function respond(request: Message, outcome: { result: object } | { error: object }): Message {
  return { ...request, method: undefined, params: undefined, [UNREAD]: undefined, ...outcome };
}
