import type { Point, Step } from "@keepline/core/contracts";
import { Bar, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { formatDate, formatDay, formatDayAndTime, formatTime } from "../format/dates.ts";
import { LegendItem } from "./legend-item.tsx";
import { chooseSeries } from "./series.ts";

const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--color-muted)", fontSize: 12 } };

const HEADINGS: Record<Step, (start: string) => string> = {
  hour: formatDayAndTime,
  day: formatDate,
  week: (start) => `Week from ${formatDate(start)}`,
  month: (start) => `Month from ${formatDate(start)}`,
};

export default function TimeChart({ points, step }: { points: Point[]; step: Step }) {
  const { series, format } = chooseSeries(points);
  const isOneDay = step === "hour" && points.length <= 25;

  function details(start: unknown) {
    const point = points.find((candidate) => candidate.start === start);
    if (!point) return null;
    return (
      <div role="status" className="tooltip grid grid-cols-[auto_auto] gap-x-5 gap-y-0.5">
        <strong className="col-span-2 font-semibold">{HEADINGS[step](point.start)}</strong>
        {series.map(({ read, ...item }) => (
          <div key={item.label} className="contents">
            <LegendItem {...item} />
            <span className="text-right tabular-nums">{format(read(point))}</span>
          </div>
        ))}
        {point.estimated && <span className="text-muted">An estimate</span>}
      </div>
    );
  }

  return (
    <ComposedChart
      responsive
      aria-label="Savings against expand cost over time. Arrow keys step through it."
      className="size-full"
      data={points}
      stackOffset="sign"
      barCategoryGap="18%"
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" strokeDasharray="2 3" />
      <XAxis
        {...AXIS}
        dataKey="start"
        minTickGap={36}
        tickFormatter={(start) => (isOneDay ? formatTime(start) : formatDay(start))}
      />
      <YAxis {...AXIS} width="auto" tickFormatter={(value) => format(value).replace(/\.00$/, "")} />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: "var(--color-edge)" }}
        content={({ label }) => details(label)}
      />
      {series.map(({ label, colour, shape, read }) =>
        shape === "bar" ? (
          <Bar
            key={label}
            name={label}
            dataKey={read}
            stackId="all"
            fill={colour}
            maxBarSize={32}
            radius={[2, 2, 0, 0]}
            isAnimationActive={false}
          />
        ) : (
          <Line
            key={label}
            name={label}
            dataKey={read}
            stroke={colour}
            strokeWidth={1.5}
            dot={false}
            isAnimationActive={false}
          />
        ),
      )}
      <ReferenceLine y={0} stroke="var(--color-edge)" />
    </ComposedChart>
  );
}
