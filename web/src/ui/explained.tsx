import { type ReactNode, useId, useRef } from "react";

interface ExplainedProps {
  explanation: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A figure whose exact value and formula open on hover, tap or Enter. */
export function Explained({ explanation, className = "", children }: ExplainedProps) {
  const id = useId();
  const tooltip = useRef<HTMLSpanElement>(null);
  return (
    <span onPointerLeave={(event) => event.pointerType === "mouse" && tooltip.current?.hidePopover()}>
      <button
        type="button"
        popoverTarget={id}
        popoverTargetAction="show"
        aria-describedby={id}
        className={`cursor-help rounded-xs decoration-edge decoration-dotted decoration-1 underline-offset-4 hover:underline ${className}`}
        onPointerEnter={(event) => event.pointerType === "mouse" && event.currentTarget.click()}
        onBlur={() => tooltip.current?.hidePopover()}
      >
        {children}
      </button>
      <span ref={tooltip} id={id} popover="auto" role="tooltip" className="tooltip tracking-normal">
        {explanation}
      </span>
    </span>
  );
}
