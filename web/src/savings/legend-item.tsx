import type { Series } from "./series.ts";

export function LegendItem({ label, colour, shape }: Omit<Series, "read">) {
  return (
    <span className="flex items-center gap-1.5 text-xs text-muted">
      <span
        className={`w-2.5 rounded-xs ${shape === "bar" ? "h-2.5" : "h-0.5"}`}
        style={{ background: colour }}
      />
      {label}
    </span>
  );
}
