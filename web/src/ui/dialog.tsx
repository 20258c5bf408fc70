import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { Button } from "./button.tsx";

const PLACEMENTS = {
  center: "mx-auto mt-[12vh] max-h-[80dvh] w-[calc(100%-2rem)] max-w-lg rounded-xl border",
  left: "h-dvh max-h-none w-72 border-r",
  // A bottom sheet on a phone.
  right:
    "mt-auto h-[92dvh] max-h-none w-full max-w-none rounded-t-2xl border-t md:ml-auto md:h-dvh md:w-[88vw] xl:w-[min(76rem,72vw)] md:rounded-none md:border-t-0 md:border-l",
};

interface DialogProps {
  title: string;
  placement?: keyof typeof PLACEMENTS;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Open while it is mounted. The browser traps focus, handles Escape and gives focus back. */
export function Dialog({ title, placement = "center", actions, onClose, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Left alone, the browser would start on the first button of the title bar.
    (dialog?.querySelector<HTMLElement>("input:read-write") ?? body.current)?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      closedby="any"
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.open || onClose()}
      className={`flex-col bg-surface text-left text-sm font-normal whitespace-normal text-ink shadow-2xl open:flex ${PLACEMENTS[placement]}`}
    >
      <div className="flex items-center gap-1 border-b py-2.5 pr-3 pl-5">
        <h2 id={titleId} className="mr-auto min-w-0 truncate text-base font-semibold">
          {title}
        </h2>
        {actions}
        <Button variant="quiet" aria-label="Close" onClick={() => ref.current?.close()}>
          <X />
        </Button>
      </div>
      <div
        ref={body}
        tabIndex={-1}
        className="min-h-0 flex-1 overflow-y-auto p-5 wrap-break-word outline-none"
      >
        {children}
      </div>
    </dialog>
  );
}
