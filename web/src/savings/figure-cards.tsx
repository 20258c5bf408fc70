import type { Figures } from "@keepline/core/contracts";
import { formatCount, formatPercent, plural } from "../format/numbers.ts";
import { useSession } from "../session/session.ts";
import { Badge } from "../ui/badge.tsx";
import { Change } from "./change.tsx";
import { Figure } from "./figure.tsx";
import {
  addedLatency,
  expandCost,
  expandRate,
  type Metric,
  netSaving,
  quotaUsed,
  tokensSaved,
} from "./metrics.ts";
import { isLoss } from "./net.ts";

export const CARDS_HEIGHT = 132;

export function FigureCards({ current, previous }: { current: Figures; previous: Figures }) {
  const { quota } = useSession().workspace;

  const card = (metric: Metric, note: string) => (
    <section
      aria-label={metric.label}
      className="flex flex-col gap-1 border-t border-l px-4 py-4 max-md:last:col-span-2"
    >
      <h2 className="text-muted">{metric.label}</h2>
      <p className="text-2xl/9 font-semibold tracking-tight xl:pt-1">
        <Figure metric={metric} figures={current} />
      </p>
      <Change metric={metric} current={current} previous={previous} />
      <p className="text-xs text-muted">{note}</p>
    </section>
  );

  return (
    <div className="-mt-px -ml-px grid grid-cols-2 md:grid-cols-3 xl:grid-cols-[1.6fr_repeat(5,1fr)]">
      <section
        aria-label={netSaving.label}
        className="flex flex-col gap-1 border-t border-l px-4 py-4 max-md:col-span-2 md:px-5"
      >
        <div className="flex flex-wrap items-center gap-x-2">
          <h2 className="font-medium">{netSaving.label}</h2>
          {isLoss(current) && <Badge tone="loss">Loss</Badge>}
          {current.estimated && <Badge>Estimate</Badge>}
        </div>
        <p
          className={`font-semibold tracking-tight ${current.netUsd === null ? "text-[1.75rem]/10" : "text-[2.5rem]/10"}`}
        >
          <Figure metric={netSaving} figures={current} />
        </p>
        <Change metric={netSaving} current={current} previous={previous} />
        <p className="text-xs text-muted">
          {current.shareOfBill === null
            ? "After expands and added tools"
            : `${formatPercent(current.shareOfBill)} of the model bill`}
        </p>
      </section>
      {card(
        tokensSaved,
        `${formatPercent(current.tokensSaved / (current.tokensBefore || 1))} of tool output`,
      )}
      {card(expandCost, plural(current.expands + current.repeats, "miss", "misses"))}
      {card(expandRate, `of ${formatCount(current.trimmedCalls)} trimmed`)}
      {card(addedLatency, `mean of ${formatCount(current.calls)} ${current.calls === 1 ? "call" : "calls"}`)}
      {card(
        quotaUsed,
        `${formatPercent(quota.used / (quota.limit || 1))} of ${formatCount(quota.limit)} this month`,
      )}
    </div>
  );
}
