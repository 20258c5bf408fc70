function formatter(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat(undefined, options);
  return (instant: string | number | Date) => format.format(new Date(instant));
}

export const timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export const formatDay = formatter({ month: "short", day: "numeric" });
export const formatDate = formatter({ dateStyle: "medium" });
export const formatTime = formatter({ hour: "numeric", minute: "2-digit" });
export const formatDayAndTime = formatter({
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** `to` is the first instant after the range. */
export function formatDays({ from, to }: { from: string; to: string }): string {
  const format = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
  return format.formatRange(Date.parse(from), Date.parse(to) - 1);
}
