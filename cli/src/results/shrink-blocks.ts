// These functions copy only what they change, and give back the same value when nothing does.
import { asObjects, getAt, type JsonPath, setAt, type TextPart } from "@keepline/runtime/messages";

/** Gives what the model should read in place of one text of a result. */
export type ShrinkText = (
  text: string,
  limits?: { budget?: number; clientLimitTokens?: number },
) => Promise<string>;

/** Some servers answer with a block for each item of a list. From this many, the blocks are read as one text. */
const MANY_BLOCKS = 8;

/** Shrinks the strings that stand at these paths. */
export async function shrinkAt<T>(root: T, paths: JsonPath[], shrink: ShrinkText): Promise<T> {
  let shrunk = root;
  const edits = stringsAt(root, paths).map(async ({ path, text }) => {
    const view = await shrink(text);
    if (view !== text) shrunk = setAt(shrunk, path, view);
  });
  await Promise.all(edits);
  return shrunk;
}

/** Shrinks the text in an array of MCP content blocks. Images and unknown blocks keep their bytes and order. */
export async function shrinkBlocks(content: unknown, shrink: ShrinkText): Promise<unknown> {
  const texts = textsOf(content);
  const isList =
    texts.length >= MANY_BLOCKS &&
    asObjects(content).every((block) => block.type === "text" && Object.keys(block).length === 2);
  if (!isList)
    return shrinkAt(
      content,
      texts.map(({ path }) => path),
      shrink,
    );

  const joined = texts.map(({ text }) => text).join("\n");
  const text = await shrink(joined);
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
