import { isObject, type JsonObject, parseSource } from "@keepline/runtime/messages";

/** The JSON object in a text, or nothing: what the gateway cannot read, it passes on. */
export function parseObject(text: string): JsonObject | undefined {
  try {
    const value = parseSource(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
