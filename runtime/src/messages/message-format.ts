import type { ModelUsage } from "@keepline/core/protocol";
import type { JsonObject, JsonPath } from "./json.ts";

export type FormatName = "anthropic" | "openai-chat" | "openai-responses";

export interface ToolCall {
  id: string;
  name: string;
  /** As the provider gave them: a JSON value from Anthropic, JSON text from OpenAI. */
  args: unknown;
  /** Made by a program that the provider runs, so code reads its result. */
  fromCode?: boolean;
}

/** One piece of text in a message, and where it stands. */
export interface TextPart {
  text: string;
  path: JsonPath;
}

export interface ResultReading {
  callId: string;
  /** Images and unknown blocks are not listed. */
  parts: TextPart[];
  isError?: boolean;
}

/** A message, or a Responses item, in the terms that all providers share. */
export interface MessageReading {
  /** `system` also covers the provider's own compaction items; `tool` is whatever answers a call. */
  role: "system" | "user" | "assistant" | "tool";
  /** The visible text: no private reasoning, and no tool results. In a `tool` message, what the user added. */
  text: string;
  calls: ToolCall[];
  results: ResultReading[];
}

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: JsonObject;
  strict?: boolean;
}

export interface ToolReading {
  name: string;
  /** The JSON schema of its arguments, and where that stands in the definition. Empty for built-in tools. */
  parameters: JsonObject;
  parametersPath: JsonPath;
  strict: boolean;
  /** The provider checks its results against a schema, so they must stay whole. */
  hasOutputSchema?: boolean;
}

export interface ToolAnswer {
  callId: string;
  /** Text, or the provider's own content parts. */
  content: string | readonly object[];
  isError?: boolean;
}

/** What it takes to read and rewrite a history. A framework's own message type needs no more than this. */
export interface HistoryFormat {
  readMessage(message: unknown): MessageReading;
  /**
   * Removes the reasoning that is signed over its prefix, and any message that this leaves empty.
   * Call it on all that is kept of a history once an earlier part was rewritten.
   */
  dropThinking<Message>(messages: readonly Message[]): Message[];
}

/** All that differs between the providers' requests. No method changes its input. */
export interface MessageFormat extends HistoryFormat {
  name: FormatName;
  /** Strict schemas must require every property, so an optional one becomes nullable. */
  strictNeedsNullable: boolean;
  /** The messages that a response adds to the history. */
  replyMessages(response: unknown): JsonObject[];
  /** The messages that answer one reply's calls. */
  resultMessages(answers: readonly ToolAnswer[]): JsonObject[];
  readUsage(response: unknown): ModelUsage | undefined;
  readTool(tool: unknown): ToolReading;
  defineTool(tool: ToolDefinition): JsonObject;
}
