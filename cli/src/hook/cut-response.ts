import { dirname, resolve, sep } from "node:path";
import { storeDir } from "../client/local-store.ts";
import { withClient } from "../client/with-client.ts";
import type { ToolOptions } from "../options.ts";
import { exclusions } from "../results/exclusions.ts";
import { namedPaths } from "../results/named-paths.ts";
import { textShrinker } from "../results/text-shrinker.ts";
import type { HookEvent } from "./hook-event.ts";
import { readTranscript } from "./read-transcript.ts";
import { shrinkResponse } from "./shrink-response.ts";

/** Sends a tool's response through the client, with the transcript's intent. */
export async function cutResponse(event: HookEvent, options: ToolOptions): Promise<unknown> {
  const { tool, input: args, conversationId, cwd } = event;
  if (namedPaths(args, cwd).some(isPutAside)) return event.response;
  const { budget, clientLimit, exclude = [] } = options;
  const isExcluded = await exclusions(exclude);
  const call = {
    tool,
    args,
    conversationId,
    callId: event.callId || undefined,
    budget,
    ...(await readTranscript(event)),
  };
  return withClient(options, (keepline) => {
    const shrink = textShrinker(keepline, call, (output) => isExcluded({ args, output, cwd }));
    return shrinkResponse(event, shrink, clientLimit);
  });
}

/** Whether an output was put aside here. A model that opens one has asked for what it was not shown. */
function isPutAside(path: string): boolean {
  return path.split(sep).includes("tool-results") || dirname(path) === resolve(storeDir);
}
