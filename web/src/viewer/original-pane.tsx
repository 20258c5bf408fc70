import type { KeptRange } from "@keepline/core/protocol";
import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { plural } from "../format/numbers.ts";
import { Button } from "../ui/button.tsx";
import { KeptMap } from "./kept-map.tsx";
import { MarkedText, type MarkedTextHandle } from "./marked-text.tsx";
import { Pane } from "./pane.tsx";

interface OriginalPaneProps {
  text: string;
  kept: readonly KeptRange[];
  actions?: ReactNode;
}

/** The original, with what the view kept highlighted and what it cut greyed. */
export function OriginalPane({ text, kept, actions }: OriginalPaneProps) {
  const viewer = useRef<MarkedTextHandle>(null);
  const current = useRef<number>(undefined);

  function step(by: 1 | -1) {
    const from = current.current ?? (by === 1 ? -1 : 0);
    current.current = (from + by + kept.length) % kept.length;
    viewer.current?.scrollToOffset(kept[current.current]?.start ?? 0);
  }

  return (
    <Pane
      title="Original"
      detail={kept.length > 0 ? `${plural(kept.length, "part")} kept, the grey text cut` : undefined}
      actions={
        <>
          <Button
            variant="quiet"
            aria-label="Previous kept part"
            disabled={kept.length === 0}
            onClick={() => step(-1)}
          >
            <ChevronUp />
          </Button>
          <Button
            variant="quiet"
            aria-label="Next kept part"
            disabled={kept.length === 0}
            onClick={() => step(1)}
          >
            <ChevronDown />
          </Button>
          {actions}
        </>
      }
    >
      <KeptMap length={text.length} kept={kept} />
      <MarkedText ref={viewer} label="Original" text={text} kept={kept} />
    </Pane>
  );
}
