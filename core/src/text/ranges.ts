/** UTF-16 offsets, end excluded. */
export interface Range {
  start: number;
  end: number;
}

/** Moves an offset back by one where it would split a surrogate pair. */
export function wholeCharacter(text: string, offset: number): number {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}

/** The index of the last entry that is at most `value`, or -1. */
export function lastAtMost(sorted: ArrayLike<number>, value: number): number {
  let low = -1;
  let high = sorted.length;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** The same text as ranges that are in order and do not overlap. */
export function mergeRanges(ranges: readonly Range[]): Range[] {
  const merged: Range[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) merged.push({ start, end });
  }
  return merged;
}

/** For each range, the share of it that the spans cover. Both lists are in order, and no spans overlap. */
export function coveredShares(ranges: readonly Range[], spans: readonly Range[]): number[] {
  let first = 0;
  return ranges.map(({ start, end }) => {
    while (first < spans.length && spans[first]!.end <= start) first++;
    let covered = 0;
    for (let at = first; at < spans.length && spans[at]!.start < end; at++) {
      covered += Math.min(end, spans[at]!.end) - Math.max(start, spans[at]!.start);
    }
    return Math.min(1, covered / Math.max(1, end - start));
  });
}
