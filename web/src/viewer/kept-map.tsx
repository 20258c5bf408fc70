import type { KeptRange } from "@keepline/core/protocol";

const WIDTH = 1000;
/** One kept line of a huge log must still be visible. */
const MIN_MARK_WIDTH = 3;

/** The whole original as a strip, with a mark wherever the view kept something. */
export function KeptMap({ length, kept }: { length: number; kept: readonly KeptRange[] }) {
  const scale = (WIDTH - MIN_MARK_WIDTH) / Math.max(1, length);
  const marks = kept.map(({ start, end }) => {
    const width = (end - start) * scale + MIN_MARK_WIDTH;
    return `M${start * scale} 0h${width}v1h${-width}z`;
  });
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${WIDTH} 1`}
      preserveAspectRatio="none"
      className="h-2.5 w-full shrink-0 bg-pine py-0.5"
    >
      <path d={marks.join("")} className="fill-marker" />
    </svg>
  );
}
