import { type ExpandQuery, isPageQuery } from "@keepline/core/protocol";
import { withClient } from "../client/with-client.ts";
import { report } from "../report.ts";

export function expand(ref: string, query: ExpandQuery): Promise<void> {
  return withClient({ agent: "cli" }, async (keepline) => {
    if (!isPageQuery(query)) return console.log((await keepline.read({ ref, ...query })).text);

    // Nothing is added to the pages, so that they join into the exact original.
    let page: number | undefined = query.page ?? 1;
    do {
      const { text, nextPage } = await keepline.read({ ref, page });
      process.stdout.write(text);
      page = nextPage;
    } while (page && !query.page);
    if (page) report(`More follows: --page ${page}`);
  });
}
