import { refOfView } from "@keepline/core/protocol";
import { loadOriginal } from "@keepline/runtime/replay";
import type { KeeplineClient, ShrinkInput } from "@keepline/sdk";
import { localStore } from "../client/local-store.ts";
import type { ShrinkText } from "./shrink-blocks.ts";

/** Shrinks the texts of one tool call's result, apart from those that are excluded or are views already. */
export function textShrinker(
  keepline: KeeplineClient,
  call: Omit<ShrinkInput, "output">,
  isExcluded: (output: string) => boolean,
): ShrinkText {
  return async (output, limits) => {
    if (!output || isExcluded(output) || (await isOwnView(output))) return output;
    const budget = limits?.budget ? Math.min(limits.budget, call.budget ?? Infinity) : call.budget;
    return (await keepline.shrink({ ...call, ...limits, budget, output })).text;
  };
}

/** The hook also meets what the MCP wrapper and `keepline run` made. A look-alike has no stored original. */
async function isOwnView(text: string): Promise<boolean> {
  const ref = refOfView(text);
  return ref !== undefined && (await loadOriginal(localStore, { ref })) !== undefined;
}
