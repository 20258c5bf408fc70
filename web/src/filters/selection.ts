import { timeZone } from "../format/dates.ts";
import type { Search } from "../navigation/search.ts";
import { useSearch } from "../navigation/search.ts";
import { parseDay, startOfDay } from "./days.ts";

export const PRESETS = [
  { value: "today", label: "Today", days: 1 },
  { value: "7d", label: "7 days", days: 7 },
  { value: "30d", label: "30 days", days: 30 },
  { value: "90d", label: "90 days", days: 90 },
] as const;

const DEFAULT_PRESET = PRESETS[2];

/** The first and last day, both included, in the viewer's time zone. */
export function readRange(search: Search) {
  const from = parseDay(search.from);
  const to = parseDay(search.to);
  if (from && to)
    return from > to ? { name: "custom", first: to, last: from } : { name: "custom", first: from, last: to };

  const { value, days } = PRESETS.find((preset) => preset.value === search.range) ?? DEFAULT_PRESET;
  const now = new Date();
  return { name: value, first: startOfDay(now, 1 - days), last: startOfDay(now) };
}

/** The range and filters in the address, as the API takes them. */
export function useSelection() {
  const search = useSearch();
  const { first, last } = readRange(search);
  const { agent, tool, model, key } = search;
  return {
    from: first.toISOString(),
    to: startOfDay(last, 1).toISOString(),
    timeZone,
    agent,
    tool,
    model,
    key,
  };
}
