import { isExpandTool } from "@keepline/core/protocol";
import { asObject } from "@keepline/runtime/messages";
import type { ToolOptions } from "../options.ts";
import { type HookEvent, isMcpTool, TEXT_FIELDS } from "./hook-event.ts";
import { noteCut, noteWholeRead } from "./partial-reads.ts";

/** Most tool calls are this small, and return before the client is even loaded. */
const SMALL_EVENT_CHARS = 1500;
const READ_NOTE =
  "The numbers in the margin of this Read count the lines of Keepline's view. The markers give the file's own line numbers. Read with offset and limit is never cut.";

/** The PostToolUse reply that replaces a tool's output with its view. */
export async function shrinkOutput(event: HookEvent, options: ToolOptions): Promise<object | undefined> {
  const updatedToolOutput = mayCut(event, options)
    ? await (await import("./cut-response.ts")).cutResponse(event, options)
    : event.response;
  if (updatedToolOutput === event.response) {
    if (event.tool === "Read") await noteWholeRead(event);
    return undefined;
  }
  await noteCut(event);
  return { updatedToolOutput, additionalContext: event.tool === "Read" ? READ_NOTE : undefined };
}

function mayCut({ tool, input, response, chars }: HookEvent, { full = [], budget }: ToolOptions): boolean {
  const { isImage, persistedOutputPath } = asObject(response);
  if (full.includes(tool) || isExpandTool(tool) || isImage) return false;
  if (chars < SMALL_EVENT_CHARS && !budget && !persistedOutputPath) return false;
  // These are ways of asking for exactly this text.
  if (tool === "Read" && (input.offset !== undefined || input.limit !== undefined)) return false;
  if (tool === "Bash" && /\bkeepline(\.js)?\s+expand\b/.test(String(input.command))) return false;
  return Object.hasOwn(TEXT_FIELDS, tool) || isMcpTool(tool);
}
