import type { KeptRange } from "@keepline/core/protocol";
import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { KeptMap } from "./kept-map.tsx";
import { MarkedText } from "./marked-text.tsx";
import { Pane } from "./pane.tsx";

interface OriginalPaneProps {
  text: string;
  kept: readonly KeptRange[];
  actions?: ReactNode;
}

/** The original, with what the view kept highlighted and what it cut greyed. Opens at the most relevant part. */
export function OriginalPane({ text, kept, actions }: OriginalPaneProps) {
  const [chosen, setChosen] = useState<KeptRange>();
  const isStillKept = kept.some(({ start }) => start === chosen?.start);
  const target = isStillKept ? chosen : kept.toSorted((a, b) => b.score - a.score)[0];
  const index = kept.findIndex(({ start }) => start === target?.start);

  function step(by: 1 | -1) {
    const next = kept.at((index + by) % kept.length);
    // A copy, so that stepping to the only kept part scrolls back to it.
    setChosen(next && { ...next });
  }

  return (
    <Pane
      title="Original"
      detail={target && `kept part ${index + 1} of ${kept.length}; grey was cut`}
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
      <MarkedText label="Original" text={text} kept={kept} target={target} />
    </Pane>
  );
}
