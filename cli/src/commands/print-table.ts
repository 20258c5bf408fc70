/** Prints rows under their keys, with numbers aligned to the right. */
export function printTable(rows: Record<string, string | number>[]): void {
  const columns = Object.entries(rows[0] ?? {}).map(([title, sample]) => {
    // Others chose some of these texts, and their control characters must not reach the terminal.
    const cells = [
      title,
      ...rows.map((row) => (row[title] ?? "").toLocaleString("en").replace(/\p{Cc}/gu, " ")),
    ];
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0);
    return cells.map((cell) => (typeof sample === "number" ? cell.padStart(width) : cell.padEnd(width)));
  });
  for (let line = 0; line <= rows.length; line++) {
    console.log(
      columns
        .map((cells) => cells[line])
        .join("  ")
        .trimEnd(),
    );
  }
}
