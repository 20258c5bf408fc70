import type { ReactNode } from "react";

/** Labelled values in a wrapping row. Those without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="grid grid-cols-2 gap-x-7 gap-y-3 sm:flex sm:flex-wrap">
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="max-w-64 min-w-0">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="mt-0.5 line-clamp-2 font-medium wrap-anywhere tabular-nums">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
