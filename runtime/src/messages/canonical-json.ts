import { isObject } from "./json.ts";

const CACHE_MARKERS = ["cache_control", "prompt_cache_breakpoint"];

/**
 * JSON text that is the same for messages that a provider treats as the same. It ignores key order and
 * cache markers, and that a client turns a string into a text block to hang a marker on it.
 */
export function canonicalJson(messages: unknown): string {
  return JSON.stringify(messages, (key, value: unknown) => {
    if (CACHE_MARKERS.includes(key)) return undefined;
    if (key === "content" && typeof value === "string") return [{ text: value, type: "text" }];
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
