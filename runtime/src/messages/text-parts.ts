import { asObjects, type JsonPath } from "./json.ts";
import type { TextPart } from "./message-format.ts";

const TEXT_TYPES: unknown[] = ["text", "input_text", "output_text"];

/** The text in content that is a string or a list of blocks, as every provider's is. */
export function textParts(content: unknown, path: JsonPath): TextPart[] {
  if (typeof content === "string") return [{ text: content, path }];
  return asObjects(content).flatMap(({ type, text }, index) =>
    TEXT_TYPES.includes(type) && typeof text === "string" ? [{ text, path: [...path, index, "text"] }] : [],
  );
}

export function visibleText(content: unknown): string {
  return textParts(content, [])
    .map((part) => part.text)
    .join("\n\n");
}
