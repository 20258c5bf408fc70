import {
  asObject,
  asObjects,
  asString,
  getAt,
  isObject,
  type JsonObject,
  printSource,
} from "@keepline/runtime/messages";
import { memberSource } from "./member-source.ts";
import { parseSourceIfJson } from "./parse-source-if-json.ts";
import { type ShrinkText, shrinkAt, shrinkBlocks, stringsAt, textsOf } from "./shrink-blocks.ts";

/** The limit of a form that a client may show the model none of, so that cutting it counts as no saving. */
const UNCOUNTED = 1;

interface ClientNeeds {
  /** How much of a result the client shows the model. */
  limitTokens?: number;
  /** It checks `structuredContent` against a schema, so only its strings may change. */
  keepShape?: boolean;
}

/**
 * Shrinks an MCP tool result. Given both text and `structuredContent`, some clients show the model one
 * and some the other. So both are shrunk, and a saving is counted only where they say the same.
 */
export async function shrinkResult(
  result: JsonObject,
  shrink: ShrinkText,
  client: ClientNeeds = {},
): Promise<JsonObject> {
  const { content, structuredContent: structured } = result;
  const views = new Map<string, string>();
  const structuredContent =
    structured == null ? structured : await shrinkStructured(result, shrink, client, views);
  const shrinkUnlessCopy: ShrinkText = async (text, limits) => views.get(text) ?? shrink(text, limits);
  const blocks = await shrinkBlocks(
    content,
    shrinkUnlessCopy,
    structured == null ? client.limitTokens : UNCOUNTED,
  );
  return blocks === content && structuredContent === structured
    ? result
    : { ...result, content: blocks, structuredContent };
}

/** @param views Is given what replaces each text that only repeats the structured form. */
async function shrinkStructured(
  result: JsonObject,
  shrink: ShrinkText,
  { keepShape, limitTokens }: ClientNeeds,
  views: Map<string, string>,
): Promise<unknown> {
  const { content, structuredContent: structured } = result;
  const json = memberSource(result, "structuredContent");
  if (repeatsMedia(json, content)) return structured;

  const texts = textsOf(content).map(({ text }) => text);
  const copies = texts.filter((text) => text.length > json.length / 2 && isSameJson(text, json));
  const paths = [[], ...Object.keys(asObject(structured)).map((key) => [key])];
  const mainText = stringsAt(structured, paths).find(
    ({ text }) => JSON.stringify(text).length > json.length / 2,
  )?.text;
  const formsAgree = texts.length === 0 || copies.length > 0 || texts.some((text) => text === mainText);
  const clientLimitTokens = formsAgree ? limitTokens : UNCOUNTED;

  const shrinkOnce: ShrinkText = async (text, limits) => {
    const view = await shrink(text, limits);
    views.set(text, view);
    return view;
  };

  let shrunk = structured;
  if (keepShape || mainText) {
    shrunk = await shrinkAt(structured, paths, shrinkOnce, clientLimitTokens);
  } else {
    const view = await shrinkOnce(json, { clientLimitTokens });
    if (view !== json) shrunk = asStructured(view);
  }
  for (const copy of copies) views.set(copy, shrunk === structured ? copy : printSource(shrunk));
  return shrunk;
}

/** Base64 is not text: a structured form that repeats an image or a file stays whole. */
function repeatsMedia(json: string, content: unknown): boolean {
  const media = asObjects(content).map((block) => asString(block.data ?? getAt(block, ["resource", "blob"])));
  return media.some((data) => data && json.includes(data));
}

/** Each server prints the text copy with its own spacing and escapes. */
function isSameJson(text: string, json: string): boolean {
  if (text === json) return true;
  const value = parseSourceIfJson(text);
  return value !== undefined && JSON.stringify(value) === JSON.stringify(JSON.parse(json));
}

/** Older clients take only an object as `structuredContent`. */
function asStructured(view: string): JsonObject {
  const value = parseSourceIfJson(view);
  return isObject(value) ? value : { view };
}
