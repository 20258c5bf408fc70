import { expect, test } from "vitest";
import { HOUR_MS } from "../ledger/spans.ts";
import { previousRange, readRange, splitRange, toInstants } from "./calendar.ts";

const hoursOf = (from: string, to: string, step: "hour" | "day", timeZone: string) =>
  splitRange(readRange({ from, to, timeZone }), step, timeZone).map(
    (range) => (range.to - range.from) / HOUR_MS,
  );

test("days have 23 and 25 hours where the clocks change", () => {
  expect(hoursOf("2026-03-28T00:00+01:00", "2026-03-31T00:00+02:00", "day", "Europe/Berlin")).toEqual([
    24, 23, 24,
  ]);
  expect(hoursOf("2026-10-24T00:00+02:00", "2026-10-27T00:00+01:00", "day", "Europe/Berlin")).toEqual([
    24, 25, 24,
  ]);
  expect(hoursOf("2026-10-25T01:00+02:00", "2026-10-25T04:00+01:00", "hour", "Europe/Berlin")).toEqual([
    1, 1, 1, 1,
  ]);
});

test("a day starts at one o'clock where midnight is skipped", () => {
  expect(hoursOf("2026-09-05T00:00-04:00", "2026-09-08T00:00-03:00", "day", "America/Santiago")).toEqual([
    24, 23, 24,
  ]);
});

test("steps follow a zone that is 45 minutes off the hour", () => {
  expect(hoursOf("2026-01-01T00:00Z", "2026-01-01T02:00Z", "hour", "Asia/Kathmandu")).toEqual([
    0.25, 1, 0.75,
  ]);
});

test("the previous period starts at midnight across a change of the clocks", () => {
  const week = readRange({
    from: "2026-03-30T00:00+02:00",
    to: "2026-04-06T00:00+02:00",
    timeZone: "Europe/Berlin",
  });
  expect(toInstants(previousRange(week, "Europe/Berlin")).from).toBe("2026-03-22T23:00:00.000Z");
});

test("a range widens to whole quarter hours", () => {
  const range = readRange({ from: "2026-01-01T10:07:00Z", to: "2026-01-01T10:16:00Z", timeZone: "UTC" });
  expect(toInstants(range)).toEqual({ from: "2026-01-01T10:00:00.000Z", to: "2026-01-01T10:30:00.000Z" });
});
