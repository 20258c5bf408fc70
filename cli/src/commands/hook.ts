import { text } from "node:stream/consumers";
import { printSource } from "@keepline/runtime/messages";
import { parseEvent } from "../hook/hook-event.ts";
import { checkWrite } from "../hook/partial-reads.ts";
import { shrinkOutput } from "../hook/shrink-output.ts";
import type { ToolOptions } from "../options.ts";
import { report } from "../report.ts";

/** Printing nothing leaves the tool call as it is, so that is the answer to every fault. */
export async function hook(options: ToolOptions): Promise<void> {
  try {
    const event = parseEvent(await text(process.stdin));
    const reply =
      event.name === "PreToolUse"
        ? await checkWrite(event)
        : event.name === "PostToolUse" && (await shrinkOutput(event, options));
    if (reply) console.log(printSource({ hookSpecificOutput: { hookEventName: event.name, ...reply } }));
  } catch (error) {
    report(error);
  }
}
