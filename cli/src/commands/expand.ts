import { type ExpandQuery, isPageQuery } from "@keepline/core/protocol";
import { COMMAND_TIMEOUT_MS, withClient } from "../client/with-client.ts";
import { report } from "../report.ts";

export function expand(ref: string, query: ExpandQuery): Promise<void> {
  return withClient({ agent: "cli", timeoutMs: COMMAND_TIMEOUT_MS }, async (keepline) => {
    if (!isPageQuery(query)) return console.log((await keepline.read({ ref, ...query })).text);

    // Nothing is added to the original or its pages, so that they are exact.
    if (!query.page) return void process.stdout.write(await keepline.original({ ref }));
    const { text, nextPage } = await keepline.read({ ref, page: query.page });
    process.stdout.write(text);
    if (nextPage) report(`More follows: --page ${nextPage}`);
  });
}
