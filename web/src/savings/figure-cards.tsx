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

export const CARDS_HEIGHT = 180;

const CARD = "flex flex-col gap-0.5 border-t border-l px-4 py-4";

export function FigureCards({ current, previous }: { current: Figures; previous: Figures }) {
  const { quota } = useSession().workspace;
  const share = (part: number, whole: number) => formatPercent(part / (whole || 1));

  const card = (metric: Metric, note: string) => (
    <section aria-label={metric.label} className={`${CARD} max-md:last:col-span-2`}>
      <h2 className="text-muted">{metric.label}</h2>
      <p className="text-2xl/10 font-semibold xl:pt-2">
        <Figure metric={metric} figures={current} />
      </p>
      <Change metric={metric} current={current} previous={previous} />
      <p className="text-xs text-muted">{note}</p>
    </section>
  );

  return (
    <div className="-mt-px -ml-px grid grid-cols-2 md:grid-cols-3 xl:grid-cols-[1.5fr_repeat(5,1fr)]">
      <section
        aria-label={netSaving.label}
        className={`${CARD} text-ink scheme-dark max-md:col-span-2 md:px-5 ${isLoss(current) ? "bg-loss-wash" : "bg-pine"}`}
      >
        <div className="flex flex-wrap items-center gap-x-2">
          <h2 className="font-medium">{netSaving.label}</h2>
          {isLoss(current) && <Badge tone="loss">Loss</Badge>}
          {current.estimated && <Badge>Estimate</Badge>}
        </div>
        <p
          className={`font-semibold text-marker ${current.netUsd === null ? "text-[1.75rem]/12" : "text-4xl/12"}`}
        >
          <Figure metric={netSaving} figures={current} />
        </p>
        <Change metric={netSaving} current={current} previous={previous} />
        <p className="text-xs text-muted">{describeShareOfBill(current)}</p>
      </section>
      {card(tokensSaved, `${share(current.tokensSaved, current.tokensBefore)} of tool output`)}
      {card(expandCost, plural(current.expands + current.repeats, "miss", "misses"))}
      {card(expandRate, `of ${formatCount(current.trimmedCalls)} trimmed`)}
      {card(addedLatency, `mean of ${plural(current.calls, "call")}`)}
      {card(quotaUsed, `${formatCount(Math.max(0, quota.limit - quota.used))} left this month`)}
    </div>
  );
}

function describeShareOfBill({ shareOfBill }: Figures): string {
  if (shareOfBill === null) return "after expands and added tools";
  return `${formatPercent(Math.abs(shareOfBill))} ${shareOfBill < 0 ? "added to" : "off"} the model bill`;
}
