import type { View } from "@keepline/core/protocol";
import { COMMAND_TIMEOUT_MS, withClient } from "../client/with-client.ts";
import type { ViewOptions } from "../options.ts";
import { report } from "../report.ts";

/**
 * Prints the view of an output, and on standard error how to read the rest.
 *
 * @param whole What to print if nothing is cut.
 */
export function printView(
  call: { output: string; tool: string; args?: unknown },
  { intent, budget, clientLimit, json, ...client }: ViewOptions,
  whole: string | Uint8Array = call.output,
): Promise<void> {
  return withClient({ ...client, timeoutMs: COMMAND_TIMEOUT_MS }, async (keepline) => {
    const view = await keepline.shrink({ ...call, intent, budget, clientLimitTokens: clientLimit });
    if (json) return console.log(JSON.stringify(await withExactCounts(view)));
    if (!view.ref) return void process.stdout.write(whole);
    process.stdout.write(view.text.endsWith("\n") ? view.text : `${view.text}\n`);
    report(
      `${view.tokensBefore} → ${view.tokensAfter} tokens. For the rest: keepline expand ${view.ref} [--lines 120-180]`,
    );
  });
}

/** The client only estimates the tokens of an output that it passes whole. */
async function withExactCounts(view: View): Promise<View> {
  if (view.ref) return view;
  const tokens = (await import("@keepline/core")).countTokens(view.text);
  return { ...view, tokensBefore: tokens, tokensAfter: tokens };
}
