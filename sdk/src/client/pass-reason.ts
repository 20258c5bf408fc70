import { isExpandTool, type Reason, type ShrinkRequest } from "@keepline/core/protocol";
import { encodeText } from "@keepline/runtime/stores";
import type { ClientOptions } from "./options.ts";

/** Typically 400 tokens, of which no view saves enough. Results this small are not recorded, so it must never change. */
const SMALL_BYTES = 1500;

/** Why a result passes whole without leaving the process, if it does. */
export function passReason(request: ShrinkRequest, full: ClientOptions["full"]): Reason | undefined {
  const { tool, args, output, agent, budget } = request;
  if (isExpandTool(tool)) return "already_shrunk";

  const marked =
    typeof full === "function" ? full({ tool, args, output, agent }) : tool && full?.includes(tool);
  if (request.full || marked) return "marked_full";

  // A token holds at least one byte, so this many bytes surely fit the budget.
  const maxBytes = Math.min(SMALL_BYTES, budget ?? SMALL_BYTES);
  if (output.length > maxBytes || encodeText(output).length > maxBytes) return undefined;
  return budget === undefined ? "small_saving" : "fits_budget";
}
