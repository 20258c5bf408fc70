import type { Point, Step } from "@keepline/core/contracts";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { formatDate, formatDay, formatDayAndTime, formatTime } from "../format/dates.ts";
import { formatNet } from "./net.ts";
import { CHART_HEIGHT, chooseSeries, type Series } from "./series.ts";

const AXIS = { axisLine: false, tickLine: false, tick: { fill: "var(--color-muted)", fontSize: 12 } };

const HEADINGS: Record<Step, (start: string) => string> = {
  hour: formatDayAndTime,
  day: formatDate,
  week: (start) => `Week from ${formatDate(start)}`,
  month: (start) => `Month from ${formatDate(start)}`,
};

const HOURS_IN_LONGEST_DAY = 25;

export function TimeChart({ points, step }: { points: Point[]; step: Step }) {
  const { series, format } = chooseSeries(points);
  const isOneDay = step === "hour" && points.length <= HOURS_IN_LONGEST_DAY;

  function details(start: unknown) {
    const point = points.find((candidate) => candidate.start === start);
    if (!point) return null;
    return (
      <div role="status" className="tooltip grid grid-cols-[auto_auto] gap-x-5 gap-y-0.5 tabular-nums">
        <strong className="col-span-2 font-semibold">{HEADINGS[step](point.start)}</strong>
        {series.map((item) => (
          <div key={item.label} className="contents">
            <LegendItem {...item} />
            <span className="text-right">{format(item.read(point))}</span>
          </div>
        ))}
        <p className="col-span-2 mt-1 flex justify-between gap-5 border-t pt-1 font-semibold">
          Net saving{point.estimated && ", estimated"} <span>{formatNet(point)}</span>
        </p>
      </div>
    );
  }

  return (
    <div className="flex flex-col gap-2 px-3 pb-4" style={{ height: CHART_HEIGHT }}>
      <BarChart
        responsive
        aria-label="Savings against expand cost over time. Arrow keys step through it."
        className="min-h-0 w-full flex-1"
        data={points}
        stackOffset="sign"
        barCategoryGap="18%"
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      >
        <CartesianGrid vertical={false} stroke="var(--color-line)" />
        <XAxis
          {...AXIS}
          dataKey="start"
          minTickGap={36}
          interval="equidistantPreserveEnd"
          tickFormatter={(start) => (isOneDay ? formatTime(start) : formatDay(start))}
        />
        <YAxis
          {...AXIS}
          width="auto"
          tickFormatter={(value) => format(value).replace(/\.00$|(?<=\.\d\d+?)0+$/, "")}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: "var(--color-sunken)", stroke: "none" }}
          content={({ label }) => details(label)}
        />
        {series.map(({ label, colour, read }) => (
          <Bar
            key={label}
            name={label}
            dataKey={read}
            stackId="all"
            fill={colour}
            maxBarSize={32}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
      <div className="flex flex-wrap gap-x-4 px-2">
        {series.map((item) => (
          <LegendItem key={item.label} {...item} />
        ))}
      </div>
    </div>
  );
}

function LegendItem({ label, colour }: Series) {
  return (
    <span className="flex items-center gap-1.5 text-xs text-muted">
      <span className="size-2.5 rounded-xs" style={{ background: colour }} />
      {label}
    </span>
  );
}
