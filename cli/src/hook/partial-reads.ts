// A model that saw a view of a file, and then writes the whole file, would destroy the parts that were cut.
import { createHash } from "node:crypto";
import { resolve } from "node:path";
import { asCount, asObject, asString } from "@keepline/runtime/messages";
import { decodeText, encodeText } from "@keepline/runtime/stores";
import { localStore } from "../client/local-store.ts";
import { namedPaths, realPath } from "../results/named-paths.ts";
import { type HookEvent, isMcpTool } from "./hook-event.ts";

/** Marks the files whose text is being cut. The value is how many of a file's first lines were read whole since. */
export async function noteCut(event: HookEvent): Promise<void> {
  for (const path of filesShown(event)) {
    const key = keyOf(event, path);
    if (key) await localStore.put(key, encodeText("0"));
  }
}

function filesShown({ tool, input, cwd }: HookEvent): string[] {
  if (tool === "Read") return [asString(input.file_path)];
  if (tool === "Bash") return namedPaths(asString(input.command).match(/(?<=\bcat\s)[^|;&>\n]*/g), cwd);
  return isMcpTool(tool) ? namedPaths(input, cwd) : [];
}

/** Lifts a file's mark once uncut reads have covered it from its first line to its last. */
export async function noteWholeRead(event: HookEvent): Promise<void> {
  const mark = await findMark(event);
  const { startLine, numLines, totalLines } = asObject(asObject(event.response).file);
  if (!mark || !numLines || asCount(startLine) > mark.linesRead + 1) return;
  const linesRead = Math.max(mark.linesRead, Math.max(asCount(startLine), 1) + asCount(numLines) - 1);
  if (linesRead >= asCount(totalLines)) await localStore.delete(mark.key);
  else await localStore.put(mark.key, encodeText(String(linesRead)));
}

/** The PreToolUse reply that refuses a `Write` over a marked file. */
export async function checkWrite(event: HookEvent): Promise<object | undefined> {
  const mark = event.tool === "Write" && (await findMark(event));
  if (!mark) return undefined;
  const reason =
    `You saw only a Keepline view of ${event.input.file_path}, so writing the whole file would lose the parts that were cut. ` +
    `Change it with Edit, or first Read it to its end with offset ${mark.linesRead + 1} and a limit: such reads are never cut.`;
  return { permissionDecision: "deny", permissionDecisionReason: reason };
}

async function findMark(event: HookEvent): Promise<{ key: string; linesRead: number } | undefined> {
  const key = keyOf(event, asString(event.input.file_path));
  const value = key && (await localStore.get(key));
  return value ? { key, linesRead: Number(decodeText(value)) } : undefined;
}

/** A file that does not exist has nothing to lose, and so has no key. */
function keyOf({ conversationId, cwd }: HookEvent, path: string): string | undefined {
  const file = realPath(resolve(cwd, path));
  return file && `partial/${createHash("sha256").update(`${conversationId}\0${file}`).digest("hex")}`;
}
