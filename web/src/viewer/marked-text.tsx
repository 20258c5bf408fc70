import type { KeptRange } from "@keepline/core/protocol";
import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { MarkedRow } from "./marked-row.tsx";
import { useElementSize } from "./use-element-size.ts";
import { wrapRows } from "./wrap-rows.ts";

// These three follow the classes of MarkedRow.
const ROW_HEIGHT = 20;
const CHARACTER_WIDTH = 7.25;
const GUTTER_WIDTH = 80;

const SPARE_ROWS = 40;
const ROWS_ABOVE_TARGET = 3;
/** Browsers cap an element's height. Past this, a pixel of scrolling moves the text by more than one. */
const MAX_HEIGHT = 8_000_000;

interface MarkedTextProps {
  label: string;
  text: string;
  kept: readonly KeptRange[];
  /** Scrolled into sight whenever it is another object. */
  target?: KeptRange;
}

/** Draws only the rows in sight, so that a text of any size scrolls smoothly. */
export function MarkedText({ label, text, kept, target }: MarkedTextProps) {
  const scroller = useRef<HTMLElement>(null);
  const { width, height } = useElementSize(scroller);
  const [scrollTop, setScrollTop] = useState(0);

  const columns = width && Math.max(20, Math.floor((width - GUTTER_WIDTH) / CHARACTER_WIDTH));
  const { starts, lines } = useMemo(() => wrapRows(columns ? text : "", columns), [text, columns]);

  const textHeight = lines.length * ROW_HEIGHT;
  const scale = textHeight > MAX_HEIGHT ? (textHeight - height) / (MAX_HEIGHT - height) : 1;
  const textTop = scrollTop * scale;
  const first = Math.max(0, Math.floor(textTop / ROW_HEIGHT) - SPARE_ROWS);
  const inSight = lines.slice(first, Math.ceil((textTop + height) / ROW_HEIGHT) + SPARE_ROWS);

  useLayoutEffect(() => {
    if (!target) return;
    const row = starts.findLastIndex((start) => start <= target.start);
    scroller.current?.scrollTo({ top: ((row - ROWS_ABOVE_TARGET) * ROW_HEIGHT) / scale });
  }, [target, starts, scale]);

  return (
    <section
      ref={scroller}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
      className="code min-h-0 flex-1 overflow-x-auto overflow-y-scroll -outline-offset-2 [overflow-anchor:none]"
    >
      <div className="overflow-y-clip" style={{ height: Math.min(textHeight, MAX_HEIGHT) }}>
        <div style={{ translate: `0 ${scrollTop - textTop + first * ROW_HEIGHT}px` }}>
          {inSight.map((line, index) => {
            const [start = 0, end = 0] = starts.slice(first + index, first + index + 2);
            return <MarkedRow key={start} {...{ text, start, end, line, kept }} />;
          })}
        </div>
      </div>
    </section>
  );
}
