import type { Figures } from "@keepline/core/contracts";
import { ArrowDown, ArrowUp } from "lucide-react";
import { formatCount, formatPercent } from "../format/numbers.ts";
import { type Metric, resolveMetric } from "./metrics.ts";

interface ChangeProps {
  metric: Metric;
  current: Figures;
  previous: Figures;
}

/** The change from the previous period, green when it is good news and red when it is bad. */
export function Change({ metric: wanted, current, previous }: ChangeProps) {
  const metric = resolveMetric(wanted, current);
  const now = metric.read(current);
  const before = previous.calls > 0 ? metric.read(previous) : null;
  if (now === null || before === null) return <span className="text-xs text-muted">No earlier figure</span>;
  if (now === before) return <span className="text-xs text-muted">No change</span>;

  const rose = now > before;
  const isGood = rose === (metric.better === "higher");
  const colour = isGood ? "text-gain" : "text-loss";
  const Arrow = rose ? ArrowUp : ArrowDown;
  return (
    <span className="inline-flex flex-wrap items-center gap-x-1 text-xs text-muted">
      <span className={`inline-flex items-center font-medium ${metric.better ? colour : "text-ink"}`}>
        <Arrow role="img" aria-label={rose ? "Up" : "Down"} className="size-3.5!" />
        {metric.unit.difference?.(Math.abs(now - before)) ?? describeSize(now, before)}
      </span>
      from {metric.unit.short(before)}
    </span>
  );
}

/** A percentage says nothing from zero or across it, and little past tenfold. */
function describeSize(now: number, before: number): string {
  if (before === 0 || now * before < 0) return "";
  const ratio = now / before;
  return ratio >= 10 ? `${formatCount(ratio)}×` : formatPercent(Math.abs(ratio - 1));
}
