import type { Reply } from "../api/routes.ts";
import { describeReason } from "../calls/reasons.ts";
import { formatExact, formatMs, formatPercent } from "../format/numbers.ts";
import { Facts } from "../ui/facts.tsx";
import { OriginalPane } from "../viewer/original-pane.tsx";
import { ViewPane } from "../viewer/view-pane.tsx";
import { TryExpand } from "./try-expand.tsx";

export function Result({ output, view }: { output: string; view: Reply<"POST /api/playground/shrink"> }) {
  return (
    <div className="grid gap-4 px-5 pb-5">
      <Facts
        facts={{
          Tokens: `${formatExact(view.tokensBefore)} → ${formatExact(view.tokensAfter)}`,
          Removed: formatPercent(1 - view.tokensAfter / view.tokensBefore),
          Outcome: describeReason(view.reason).label,
          "Scorer that ran": view.scorer,
          Time: formatMs(view.latencyMs),
        }}
      />
      <div className="grid gap-3 lg:grid-cols-2">
        <OriginalPane text={output} kept={view.kept} />
        <ViewPane text={view.text} />
      </div>
      {view.ref && <TryExpand output={output} reference={view.ref} />}
    </div>
  );
}
