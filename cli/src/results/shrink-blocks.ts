// These functions copy only what they change, and give back the same value when nothing does.
import { asObjects, getAt, type JsonPath, setAt, type TextPart } from "@keepline/runtime/messages";
import { estimateTokens } from "@keepline/runtime/replay";

/** Gives what the model should read in place of one text of a result. */
export type ShrinkText = (
  text: string,
  limits?: { budget?: number; clientLimitTokens?: number },
) => Promise<string>;

/** Some servers answer with a block for each item of a list. From this many, the blocks are read as one text. */
const MANY_BLOCKS = 8;

/**
 * Shrinks the strings that stand at these paths.
 *
 * @param limitTokens How much of them, together, the client would show the model.
 */
export async function shrinkAt<T>(
  root: T,
  paths: JsonPath[],
  shrink: ShrinkText,
  limitTokens?: number,
): Promise<T> {
  const parts = stringsAt(root, paths);
  const clientLimitTokens = limitTokens && shareOf(limitTokens, parts);
  let shrunk = root;
  const edits = parts.map(async ({ path, text }) => {
    const view = await shrink(text, { clientLimitTokens });
    if (view !== text) shrunk = setAt(shrunk, path, view);
  });
  await Promise.all(edits);
  return shrunk;
}

/** The most that one text may take of a limit: short texts take what they need, and long ones share the rest. */
function shareOf(limitTokens: number, parts: TextPart[]): number {
  const sizes = parts.map(({ text }) => estimateTokens(text)).sort((a, b) => b - a);
  let left = limitTokens;
  while (sizes.length > 1 && (sizes.at(-1) ?? 0) * sizes.length <= left) left -= sizes.pop() ?? 0;
  return Math.max(1, Math.floor(left / sizes.length));
}

/** Shrinks the text in an array of MCP content blocks. Images and unknown blocks keep their bytes and order. */
export async function shrinkBlocks(
  content: unknown,
  shrink: ShrinkText,
  limitTokens?: number,
): Promise<unknown> {
  const texts = textsOf(content);
  const isList =
    texts.length >= MANY_BLOCKS &&
    asObjects(content).every((block) => block.type === "text" && Object.keys(block).length === 2);
  const paths = texts.map(({ path }) => path);
  if (!isList) return shrinkAt(content, paths, shrink, limitTokens);

  const joined = texts.map(({ text }) => text).join("\n");
  const text = await shrink(joined, { clientLimitTokens: limitTokens });
  return text === joined ? content : [{ type: "text", text }];
}

/** The strings of the text blocks and of the embedded text resources. */
export function textsOf(content: unknown): TextPart[] {
  const paths = asObjects(content).flatMap(({ type }, index): JsonPath[] => {
    if (type === "resource") return [[index, "resource", "text"]];
    return type === "text" ? [[index, "text"]] : [];
  });
  return stringsAt(content, paths);
}

export function stringsAt(root: unknown, paths: JsonPath[]): TextPart[] {
  return paths.flatMap((path) => {
    const text = getAt(root, path);
    return typeof text === "string" ? [{ path, text }] : [];
  });
}
