import { isExpandTool } from "@keepline/core/protocol";
import { asObject } from "@keepline/runtime/messages";
import { storeDir } from "../client/local-store.ts";
import { type ClientOptions, withClient } from "../client/with-client.ts";
import { exclusions } from "../results/exclusions.ts";
import { textShrinker } from "../results/text-shrinker.ts";
import type { HookEvent } from "./hook-event.ts";
import { noteCut, noteWholeRead } from "./partial-reads.ts";
import { readTranscript } from "./read-transcript.ts";
import { shrinkResponse, TEXT_FIELDS } from "./shrink-response.ts";

export interface HookOptions extends ClientOptions {
  full?: string[];
  exclude?: string[];
  budget?: number;
}

/** Most tool calls are this small, and return before the client is even loaded. */
const SMALL_EVENT_CHARS = 1500;
/** Where outputs were put aside. A model that opens one has asked for what it was not shown. */
const OFFLOADED = [storeDir, "tool-results/"];
const READ_NOTE =
  "The numbers in the margin of this Read count the lines of Keepline's view. The markers give the file's own line numbers. Read with offset and limit is never cut.";

/** The PostToolUse reply that replaces a tool's output with its view. */
export async function shrinkOutput(event: HookEvent, options: HookOptions): Promise<object | undefined> {
  const updatedToolOutput = mayCut(event, options) ? await cut(event, options) : event.response;
  if (updatedToolOutput === event.response) {
    if (event.tool === "Read") await noteWholeRead(event);
    return undefined;
  }
  await noteCut(event);
  return { updatedToolOutput, additionalContext: event.tool === "Read" ? READ_NOTE : undefined };
}

function mayCut({ tool, input, response, chars }: HookEvent, { full = [], budget }: HookOptions): boolean {
  const { isImage, persistedOutputPath } = asObject(response);
  if (full.includes(tool) || isExpandTool(tool) || isImage) return false;
  if (chars < SMALL_EVENT_CHARS && !budget && !persistedOutputPath) return false;
  // These are ways of asking for exactly this text.
  if (tool === "Read" && (input.offset !== undefined || input.limit !== undefined)) return false;
  if (tool === "Bash" && /\bkeepline(\.js)?\s+expand\b/.test(String(input.command))) return false;
  return Object.hasOwn(TEXT_FIELDS, tool) || tool.startsWith("mcp__");
}

async function cut(event: HookEvent, options: HookOptions): Promise<unknown> {
  const { tool, input: args, conversationId, cwd } = event;
  const isExcluded = exclusions([...OFFLOADED, ...(options.exclude ?? [])]);
  const { intent, model } = await readTranscript(event);
  const call = {
    tool,
    args,
    intent,
    model,
    conversationId,
    callId: event.callId || undefined,
    budget: options.budget,
  };
  return withClient(options, (keepline) =>
    shrinkResponse(
      event,
      textShrinker(keepline, call, (output) => isExcluded({ args, output, cwd })),
    ),
  );
}
