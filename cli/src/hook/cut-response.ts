import { storeDir } from "../client/local-store.ts";
import { withClient } from "../client/with-client.ts";
import { exclusions } from "../results/exclusions.ts";
import { textShrinker } from "../results/text-shrinker.ts";
import type { HookEvent } from "./hook-event.ts";
import { readTranscript } from "./read-transcript.ts";
import type { HookOptions } from "./shrink-output.ts";
import { shrinkResponse } from "./shrink-response.ts";

/** Where outputs were put aside. A model that opens one has asked for what it was not shown. */
const OFFLOADED = [storeDir, "tool-results/"];

/** Sends a tool's response through the client, with the transcript's intent. */
export async function cutResponse(event: HookEvent, options: HookOptions): Promise<unknown> {
  const { tool, input: args, conversationId, cwd } = event;
  const { budget, exclude = [] } = options;
  const isExcluded = exclusions([...OFFLOADED, ...exclude]);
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
    return shrinkResponse(event, shrink);
  });
}
