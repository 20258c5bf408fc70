import { asArray, type JsonObject, type MessageFormat } from "@keepline/runtime/messages";
import type { ApiError } from "../../errors.ts";

export interface ServerEvent {
  event?: string | undefined;
  data: string;
}

/** Replaces a call, or removes it by returning nothing. */
export type CallEdit = (call: JsonObject, identity: { id: unknown; name: unknown }) => JsonObject | undefined;

/** Joins the streams of a reply's rounds into one, without the calls of the hidden tool. */
export interface StreamJoiner {
  startRound(): void;
  /** Takes the provider's next event, and gives what the client gets now. A round's closing events are held back. */
  push(event: ServerEvent): ServerEvent[];
  /** The round so far, as the response that it would be without streaming. */
  readRound(): { response: JsonObject; state: "open" | "complete" | "failed" };
  /** The closing events, for the rounds' joined response. */
  finish(joined: JsonObject): ServerEvent[];
  /** Gives the client text that no round streamed. */
  say(text: string): ServerEvent[];
  /** Ends the stream with an error, given as the body of a failed request. */
  fail(body: JsonObject): ServerEvent[];
}

/** A history that the provider holds, so that requests carry only what is new. */
export interface HeldHistory {
  /** What the request continues. */
  continues(body: JsonObject): string | undefined;
  /** The name under which a later request can continue this reply. */
  nameOf(body: JsonObject, response: JsonObject): string | undefined;
  /** Whether that is one conversation to which every request adds, rather than an earlier reply. */
  growsInPlace(body: JsonObject): boolean;
  /** Makes the request continue the history of that name. */
  redirect(body: JsonObject, name: string): JsonObject;
}

/** What the gateway needs to know of an API beyond its message format. */
export interface Dialect {
  format: MessageFormat;
  vendor: "anthropic" | "openai";
  /** The field of a request that has the history. */
  historyField: "messages" | "input";
  held?: HeldHistory;
  /** Whether the gateway gets to see the one reply to this request, and can ask for another. */
  allowsRounds(body: JsonObject): boolean;
  /** Whether tools may be declared in this request. Otherwise the provider holds them. */
  takesTools(body: JsonObject): boolean;
  /** Asks for the usage where a stream would leave it out. */
  askForUsage(body: JsonObject): JsonObject;
  /** Nothing is left of a message that is only a removed call. */
  editCalls(message: JsonObject, edit: CallEdit): JsonObject | undefined;
  /** Whether the model finished its calls, and was not cut off or refused. */
  awaitsResults(response: JsonObject): boolean;
  /** The messages of a response, as a later request may carry them. */
  turnOf(body: JsonObject, response: JsonObject): JsonObject[];
  /** Puts messages with results before those of the client, which may answer the same reply. */
  joinResults(own: JsonObject[], following: unknown[]): unknown[];
  /** The request that carries on after a response, given its turn and the results. */
  nextRound(body: JsonObject, response: JsonObject, turn: JsonObject[], results: JsonObject[]): JsonObject;
  /** One response out of the rounds' own, without the hidden tool's calls, and with `closingText` after all else. */
  join(rounds: JsonObject[], hiddenTool: string, closingText?: string): JsonObject;
  /** Takes the hidden tool out of a response that repeats the request's tools. */
  hideDefinition?(response: JsonObject, hiddenTool: string | undefined): JsonObject;
  joinStreams(clientBody: JsonObject, hiddenTool: string | undefined): StreamJoiner;
  errorBody(error: ApiError, requestId: string): JsonObject;
}

/** Responses takes a plain string for a history of one message. */
export function asMessages(history: unknown): unknown[] {
  return typeof history === "string" ? [{ role: "user", content: history }] : asArray(history);
}

export const withoutTool =
  (hiddenTool: string): CallEdit =>
  (call, { name }) =>
    name === hiddenTool ? undefined : call;
