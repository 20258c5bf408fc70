import { basename, dirname, join } from "node:path";
import { asObject, asString, type JsonObject, parseSource } from "@keepline/runtime/messages";

/** Where the built-in tools hold their text. Claude Code ignores a replacement of another shape. */
export const TEXT_FIELDS: Record<string, string[][]> = {
  Bash: [["stdout"], ["stderr"]],
  Read: [["file", "content"]],
  Grep: [["content"]],
  WebFetch: [["result"]],
};

export const isMcpTool = (tool: string) => tool.startsWith("mcp__");

/** What Claude Code writes to a hook's standard input. */
export interface HookEvent {
  /** The length of the event's JSON, which bounds that of the output. */
  chars: number;
  name: string;
  /** A subagent has a context, and a transcript, of its own. */
  conversationId: string;
  transcriptPath: string;
  cwd: string;
  model: string | undefined;
  tool: string;
  callId: string;
  input: JsonObject;
  response: unknown;
}

export function parseEvent(source: string): HookEvent {
  const fields = asObject(parseSource(source));
  const subagent = asString(fields.agent_id);
  const transcript = asString(fields.transcript_path);
  return {
    chars: source.length,
    name: asString(fields.hook_event_name),
    conversationId: [asString(fields.session_id), subagent].filter(Boolean).join("/") || "claude-code",
    transcriptPath: subagent
      ? join(dirname(transcript), basename(transcript, ".jsonl"), "subagents", `agent-${subagent}.jsonl`)
      : transcript,
    cwd: asString(fields.cwd) || ".",
    // A suffix such as [1m] names the size of the context, not the model.
    model: asString(fields.model).replace(/\[.*\]$/, "") || undefined,
    tool: asString(fields.tool_name),
    callId: asString(fields.tool_use_id),
    input: asObject(fields.tool_input),
    response: fields.tool_response,
  };
}
