import { createHash } from "node:crypto";
import type { Json, Prompt } from "./dialect.ts";

/** Providers ignore key order and cache markers, and read a string as one text block. */
function normalize(value: Json): Json {
  if (Array.isArray(value)) return value.map(normalize);
  if (typeof value !== "object" || value === null) return value;
  const keys = Object.keys(value).filter(
    (key) => key !== "cache_control" && key !== "prompt_cache_breakpoint",
  );
  const read = (key: string) =>
    key === "content" && typeof value[key] === "string" ? [{ text: value[key], type: "text" }] : value[key];
  return Object.fromEntries(keys.sort().map((key) => [key, normalize(read(key))]));
}

export const digest = (...values: Json[]): string =>
  createHash("sha256")
    .update(JSON.stringify(normalize(values)))
    .digest("hex")
    .slice(0, 32);

export interface CacheLookup {
  readTokens: number;
  newTokens: number;
  /** False when it rewrites what an earlier request of its conversation sent. Retries and forks keep the prefix. */
  prefixKept: boolean;
  /** Caches the prompt. */
  commit(): void;
}

/** A prefix cache that hits at the ends of messages and never expires. */
export function createPromptCache(countTokens: (text: string) => number) {
  const tokensByPrefix = new Map<string, number>();
  const prompts = new Set<string>();
  const latestByOpening = new Map<string, string>();

  return ({ tools, system, messages }: Prompt, isReply: (message: Json) => boolean): CacheLookup => {
    const prefixes: { hash: string; tokens: number }[] = [];
    let readTokens = 0;
    let hash = "";
    let tokens = 0;
    for (const segment of [[tools, system], ...messages]) {
      hash = digest(hash, segment);
      const cached = tokensByPrefix.get(hash);
      readTokens = cached ?? readTokens;
      tokens = cached ?? tokens + countTokens(readable(segment));
      prefixes.push({ hash, tokens });
    }

    const opening = digest(messages.find(({ role }) => role === "user"));
    const latest = latestByOpening.get(opening);
    const lastReply = messages.findLastIndex(
      (message, index) => isReply(message) && !isReply(messages[index - 1] ?? {}),
    );
    const extendsLatest = latest === undefined || prefixes.some((prefix) => prefix.hash === latest);
    const isFork = lastReply < 0 || prompts.has(prefixes[lastReply]?.hash ?? "");
    return {
      readTokens,
      newTokens: tokens - readTokens,
      prefixKept: extendsLatest || isFork,
      commit() {
        for (const prefix of prefixes) tokensByPrefix.set(prefix.hash, prefix.tokens);
        prompts.add(hash);
        latestByOpening.set(opening, hash);
      },
    };
  };
}

/** A model reads a message's text without JSON's escapes, and a tool's schema as JSON. */
function readable(segment: Json): string {
  if (Array.isArray(segment)) return JSON.stringify(segment);
  const strings = (value: Json): string[] =>
    typeof value === "object" && value !== null
      ? Object.values(value).flatMap(strings)
      : [String(value ?? "")];
  return strings(normalize(segment)).join(" ");
}
