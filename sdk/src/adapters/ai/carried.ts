import { asObject, asObjects, type JsonObject } from "@keepline/runtime/messages";
import type { LanguageModelMiddleware } from "ai";

type WrapGenerate = NonNullable<LanguageModelMiddleware["wrapGenerate"]>;
type WrapStream = NonNullable<LanguageModelMiddleware["wrapStream"]>;

export type Model = Parameters<WrapGenerate>[0]["model"];
export type CallOptions = Parameters<WrapGenerate>[0]["params"];
export type Prompt = CallOptions["prompt"];
export type Generated = Awaited<ReturnType<WrapGenerate>>;
export type StreamPart =
  Awaited<ReturnType<WrapStream>>["stream"] extends ReadableStream<infer Part> ? Part : never;
export type Metadata = Generated["providerMetadata"];

/** What the model read for each result, by the result's fingerprint. `null` stands for the result as it is. */
export type Views = Record<string, string | null>;

/**
 * The application stores raw outputs, so what Keepline must remember rides in the provider metadata of the
 * model's reply. The AI SDK saves that with model and UI messages alike, and hands it back as `providerOptions`.
 */
export function carry<Part extends { providerMetadata?: Metadata }>(
  part: Part,
  fields: { views: Views } | { intent: string | null },
): Part {
  const keepline = { ...part.providerMetadata?.keepline, ...fields };
  return { ...part, providerMetadata: { ...part.providerMetadata, keepline } };
}

export function carriedBy(part: { providerOptions?: unknown }): JsonObject {
  return asObject(asObject(part.providerOptions).keepline);
}

export function carriedViews(prompt: Prompt): JsonObject {
  const replyParts = prompt
    .filter(({ role }) => role === "assistant")
    .flatMap(({ content }) => asObjects(content));
  return Object.assign({}, ...replyParts.map((part) => carriedBy(part).views));
}
