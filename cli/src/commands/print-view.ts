import type { Scorer, View } from "@keepline/core/protocol";
import { withClient } from "../client/with-client.ts";
import { report } from "../report.ts";

export interface ViewOptions {
  intent?: string;
  budget?: number;
  scorer?: Scorer;
  agent: string;
  json?: boolean;
}

/** No model is waiting on a command, so a large file gets more time than a tool call would. */
const TIMEOUT_MS = 60_000;

/** Prints the view of an output, and on standard error how to read the rest. */
export function printView(
  call: { output: string; tool: string; args?: unknown },
  { intent, budget, json, ...client }: ViewOptions,
): Promise<void> {
  return withClient({ ...client, timeoutMs: TIMEOUT_MS }, async (keepline) => {
    const view = await keepline.shrink({ ...call, intent, budget });
    if (json) return console.log(JSON.stringify(await withExactCounts(view)));
    process.stdout.write(view.ref && !view.text.endsWith("\n") ? `${view.text}\n` : view.text);
    if (view.ref) {
      report(
        `${view.tokensBefore} → ${view.tokensAfter} tokens. For the rest: keepline expand ${view.ref} [--lines 120-180]`,
      );
    }
  });
}

/** The client only estimates the tokens of an output that it passes whole. */
async function withExactCounts(view: View): Promise<View> {
  if (view.ref) return view;
  const tokens = (await import("@keepline/core")).countTokens(view.text);
  return { ...view, tokensBefore: tokens, tokensAfter: tokens };
}
