// A model that saw a view of a file, and then writes the whole file, would destroy the parts that were cut.
import { createHash } from "node:crypto";
import { realpath } from "node:fs/promises";
import { resolve } from "node:path";
import { asCount, asObject, asString } from "@keepline/runtime/messages";
import { decodeText, encodeText } from "@keepline/runtime/stores";
import { localStore } from "../client/local-store.ts";
import { shellWords } from "../results/shell-words.ts";
import type { HookEvent } from "./hook-event.ts";

/** Marks the files whose text is being cut. The value is how many of a file's first lines were read whole since. */
export async function noteCut(event: HookEvent): Promise<void> {
  const command = asString(event.input.command);
  const printed =
    event.tool === "Bash"
      ? Array.from(command.matchAll(/\bcat\s([^|;&>\n]*)/g), ([, rest = ""]) => shellWords(rest))
      : [];
  for (const path of event.tool === "Read" ? [asString(event.input.file_path)] : printed.flat()) {
    const key = await keyOf(event, path);
    if (key) await localStore.put(key, encodeText("0"));
  }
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
  const key = await keyOf(event, asString(event.input.file_path));
  const value = key && (await localStore.get(key));
  return value ? { key, linesRead: Number(decodeText(value)) } : undefined;
}

/** A file that does not exist has nothing to lose, and so has no key. */
async function keyOf({ conversationId, cwd }: HookEvent, path: string): Promise<string | undefined> {
  const file = await realpath(resolve(cwd, path)).catch(() => undefined);
  return file && `partial/${createHash("sha256").update(`${conversationId}\0${file}`).digest("hex")}`;
}
