import { isObject, type JsonObject } from "@keepline/runtime/messages";

/** Each type of block that a provider takes as a result, with the fields of which it has one. */
export type BlockTypes = Record<string, readonly string[]>;

/** Tells a list of content blocks from a JSON array of data: all its items have a type, and one is a known block. */
export function isContentBlocks(output: unknown, types: BlockTypes): output is JsonObject[] {
  if (!Array.isArray(output) || !output.every((item) => isObject(item) && typeof item.type === "string"))
    return false;
  return output.some(
    (block) => Object.hasOwn(types, block.type) && types[block.type]?.some((field) => field in block),
  );
}
