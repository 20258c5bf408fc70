import type { KeptRange } from "@keepline/core/protocol";
import { memo } from "react";
import { reveal } from "../format/text.ts";
import { splitKept } from "./split-kept.ts";

interface MarkedRowProps {
  text: string;
  start: number;
  end: number;
  line: number;
  kept: readonly KeptRange[];
}

export const MarkedRow = memo(({ text, start, end, line, kept }: MarkedRowProps) => {
  const parts = splitKept(start, end, kept);
  const textEnd = start + text.slice(start, end).replace(/\r?\n$/, "").length;
  const isKept = parts.some((part) => part.score !== undefined);
  return (
    <div className="flex h-5 whitespace-pre text-muted">
      <span
        data-line={line || undefined}
        className={`mr-2.5 w-14 shrink-0 border-r-2 pr-2 text-right before:content-[attr(data-line)] ${isKept ? "border-ink text-ink" : "border-transparent"}`}
      />
      {parts.map((part) => {
        const shown = reveal(text.slice(part.start, Math.min(part.end, textEnd)));
        return part.score === undefined ? (
          <span key={part.start}>{shown}</span>
        ) : (
          <mark
            key={part.start}
            title={`Kept, relevance ${part.score.toFixed(2)}`}
            className="bg-marker-wash text-ink"
          >
            {shown}
          </mark>
        );
      })}
    </div>
  );
});
