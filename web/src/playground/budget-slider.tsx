import { MIN_BUDGET_TOKENS } from "@keepline/core/protocol";
import { useId } from "react";
import { plural } from "../format/numbers.ts";

/** The last stop leaves the size to Keepline. */
const STOPS = [
  MIN_BUDGET_TOKENS,
  100,
  150,
  200,
  300,
  400,
  600,
  800,
  1000,
  1500,
  2000,
  3000,
  4000,
  8000,
  16_000,
  undefined,
];

export function BudgetSlider({
  value,
  onChange,
}: {
  value: number | undefined;
  onChange: (budget?: number) => void;
}) {
  const id = useId();
  const text = value === undefined ? "Keepline chooses" : plural(value, "token");
  return (
    <div className="grid gap-1.5">
      <div className="flex justify-between">
        <label htmlFor={id} className="font-medium">
          Budget
        </label>
        <span className="text-muted tabular-nums">{text}</span>
      </div>
      <input
        id={id}
        type="range"
        max={STOPS.length - 1}
        value={STOPS.indexOf(value)}
        aria-valuetext={text}
        className="h-6 w-full accent-ink"
        onChange={(event) => onChange(STOPS[event.target.valueAsNumber])}
      />
    </div>
  );
}
