// The mock shares no code with the product, so that it can catch the product's mistakes.

// biome-ignore lint/suspicious/noExplicitAny: tests reach freely into recorded requests.
export type Json = any;

export type ProviderApi = "anthropic" | "openai-chat" | "openai-responses";

/** What the model says next. */
export interface MockTurn {
  /** Sent as signed thinking by Anthropic and as a reasoning item by Responses. */
  thinking?: string;
  /** Raw content blocks or output items that stand before the text, such as a server tool's call. */
  blocks?: Json[];
  text?: string;
  /** `args` as JSON text goes out as written. The default id is unique. */
  calls?: { name: string; args?: object | string; id?: string }[];
  /** The reply waits for this: a stream after its first text, any other before it starts. */
  hold?: Promise<unknown>;
  /** Ends a stream with the provider's error event after its first text. */
  streamError?: string;
  /** Answers with this in place of a reply. */
  error?: { status: number; body: string | Uint8Array; headers?: Record<string, string> };
}

export interface MockUsage {
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
}

/** All that the model reads, with any history that the provider holds. */
export interface Prompt {
  tools: Json[];
  system: Json;
  messages: Json[];
}

export interface Reply extends Omit<MockTurn, "calls"> {
  id: string;
  model: string;
  calls: { id: string; name: string; args: string }[];
  usage: MockUsage;
}

export interface StreamEvent {
  event?: string;
  data: string;
  isText?: boolean;
}

export interface Dialect {
  api: ProviderApi;
  /** `held` finds the prompt and reply that are stored under an id. */
  readPrompt(body: Json, held: (id: string) => Prompt | undefined): Prompt;
  /** Throws a `Refusal` where the real provider answers 400. */
  check(prompt: Prompt): void;
  isReply(message: Json): boolean;
  results(prompt: Prompt): { callId: string; text: string }[];
  render(reply: Reply, prompt: Prompt, body: Json): { json: string; events: StreamEvent[]; messages: Json[] };
  errorBody(message: string): Json;
}

export class Refusal extends Error {}

export function refuseUnless(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Refusal(message);
}

/** Streams deliver text and arguments in pieces. */
export const pieces = (text: string): string[] => text.match(/.{1,12}/gsu) ?? [];

export const joinText = (content: Json): string =>
  typeof content === "string" ? content : (content ?? []).map((part: Json) => part.text ?? "").join("");

export const namedEvent = (data: Json): StreamEvent => ({ event: data.type, data: JSON.stringify(data) });
