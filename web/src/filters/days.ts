// Calendar arithmetic in the viewer's time zone, where a day may have 23 or 25 hours.

export function addDays(date: Date, days: number): Date {
  const moved = new Date(date);
  moved.setDate(moved.getDate() + days);
  return moved;
}

export function startOfDay(date: Date, daysLater = 0): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + daysLater);
}

/** Reads a day as a date input writes it: "2027-01-15". */
export function parseDay(day: string | undefined): Date | undefined {
  const date = new Date(`${day}T00:00`);
  return !Number.isNaN(date.getTime()) && writeDay(date) === day ? date : undefined;
}

export function writeDay(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
