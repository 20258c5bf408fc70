import type { SelectionQuery, Step } from "@keepline/core/contracts";
import { DateTime } from "luxon";
import { ApiError } from "../errors.ts";
import { ceilTo, DAY_MS, floorTo, QUARTER_MS, type Range, toInstant } from "../ledger/spans.ts";

const DEFAULT_DAYS = 30;
const MAX_STEPS = 1000;

/** The longest range, in days, for which each step is chosen. */
const STEP_DAYS = [
  ["hour", 2],
  ["day", 62],
  ["week", 200],
] as const;

export function readRange({ from, to, timeZone: zone }: SelectionQuery): Range {
  const end = to ? DateTime.fromISO(to, { zone }) : DateTime.now().setZone(zone).endOf("day").plus(1);
  const start = from ? DateTime.fromISO(from) : end.minus({ days: DEFAULT_DAYS });
  if (!(start < end)) throw new ApiError("invalid_request", "from: must be before `to`");
  return toQuarters(start, end);
}

/** The period just before, of the same length on the clock: a change to summer time does not shift its midnights. */
export function previousRange({ from, to }: Range, zone: string): Range {
  const start = DateTime.fromMillis(from, { zone });
  const length = DateTime.fromMillis(to, { zone }).diff(start, ["days", "minutes"]);
  return toQuarters(start.minus(length), start);
}

export function chooseStep({ from, to }: Range): Step {
  return STEP_DAYS.find(([, days]) => Math.round((to - from) / DAY_MS) <= days)?.[0] ?? "month";
}

/** Cuts a range where the time zone's hours, days, weeks or months begin. */
export function splitRange({ from, to }: Range, step: Step, zone: string): Range[] {
  const ranges: Range[] = [];
  for (let start = from; start < to; ) {
    if (ranges.length === MAX_STEPS) {
      throw new ApiError(
        "invalid_request",
        `step: the range has more than ${MAX_STEPS} of them; take a longer one`,
      );
    }
    const next = DateTime.fromMillis(start, { zone })
      .plus({ [step]: 1 })
      .startOf(step);
    const end = Math.min(to, Math.max(ceilTo(next.toMillis(), QUARTER_MS), start + QUARTER_MS));
    ranges.push({ from: start, to: end });
    start = end;
  }
  return ranges;
}

export function toInstants({ from, to }: Range) {
  return { from: toInstant(from), to: toInstant(to) };
}

function toQuarters(from: DateTime, to: DateTime): Range {
  return { from: floorTo(from.toMillis(), QUARTER_MS), to: ceilTo(to.toMillis(), QUARTER_MS) };
}
