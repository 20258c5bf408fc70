import type { ReactNode } from "react";

export function TableFooter({ action, children }: { action: ReactNode; children: ReactNode }) {
  return (
    <div className="flex min-h-14 items-center justify-between gap-3 border-t px-5 py-2">
      <p className="text-muted">{children}</p>
      {action}
    </div>
  );
}
