import { readFile, stat } from "node:fs/promises";
import { asString, isObject, type JsonObject } from "@keepline/runtime/messages";
import { MAX_INPUT_BYTES } from "../read-input.ts";
import { type ShrinkText, shrinkAt, shrinkBlocks } from "../results/shrink-blocks.ts";
import { shrinkResult } from "../results/shrink-result.ts";
import { type HookEvent, TEXT_FIELDS } from "./hook-event.ts";

/** Claude Code saves a long command output to a file, and shows the model only about this much of its start. */
const PREVIEW_TOKENS = 600;

/** A tool's response with its text shrunk. It is the same value if all of it stays. */
export async function shrinkResponse(
  { tool, response }: HookEvent,
  shrink: ShrinkText,
  mcpLimitTokens: number,
): Promise<unknown> {
  if (tool === "Bash" && isObject(response) && response.persistedOutputPath)
    return replacePreview(response, shrink);
  const fields = TEXT_FIELDS[tool];
  if (fields) return shrinkAt(response, fields, shrink);

  if (typeof response === "string") return shrink(response, { clientLimitTokens: mcpLimitTokens });
  return isObject(response)
    ? shrinkResult(response, shrink, { limitTokens: mcpLimitTokens })
    : shrinkBlocks(response, shrink, mcpLimitTokens);
}

/** Spends the preview's tokens on a view of the whole saved output, whose end usually matters more than its start. */
async function replacePreview(response: JsonObject, shrink: ShrinkText): Promise<JsonObject> {
  const { persistedOutputPath, persistedOutputSize: _, ...rest } = response;
  const path = asString(persistedOutputPath);
  if ((await stat(path)).size > MAX_INPUT_BYTES) return response;
  const output = await readFile(path, "utf8");
  const stdout = await shrink(output, { budget: PREVIEW_TOKENS, clientLimitTokens: PREVIEW_TOKENS });
  return stdout === output ? response : { ...rest, stdout };
}
