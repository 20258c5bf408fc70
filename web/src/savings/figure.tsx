import type { Figures } from "@keepline/core/contracts";
import { plural } from "../format/numbers.ts";
import { Explained } from "../ui/explained.tsx";
import { type Metric, resolveMetric } from "./metrics.ts";

const ESTIMATE_NOTE =
  "An estimate: some model requests, sizes or prices are unknown. Without reported requests, a result counts as one send at the input price.";

/** A shortened figure that opens its exact value and formula. */
export function Figure({ metric: wanted, figures }: { metric: Metric; figures: Figures }) {
  const metric = resolveMetric(wanted, figures);
  const value = metric.read(figures);
  if (value === null) return <span className="text-muted">–</span>;

  return (
    <Explained
      className={value < 0 ? "text-loss" : undefined}
      explanation={
        <span className="grid gap-1">
          <strong className="text-sm font-semibold">{metric.unit.exact(value)}</strong>
          <span>{metric.formula(figures)}</span>
          {metric.mayBeEstimate && figures.estimated && <span className="text-muted">{ESTIMATE_NOTE}</span>}
          {metric.better === "higher" && figures.shadow.calls > 0 && (
            <span className="text-muted">
              It counts no saving for the {plural(figures.shadow.calls, "call")} in shadow mode.
            </span>
          )}
        </span>
      }
    >
      {metric.unit.short(value)}
    </Explained>
  );
}
