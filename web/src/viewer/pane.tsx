import type { ReactNode } from "react";

export const PANE_HEIGHT = 440;

interface PaneProps {
  title: string;
  detail?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Pane({ title, detail, actions, children }: PaneProps) {
  return (
    <div
      className="flex min-w-0 flex-col overflow-hidden rounded-lg border bg-surface"
      style={{ height: PANE_HEIGHT }}
    >
      <div className="flex h-10 shrink-0 items-center border-b pr-0.5 pl-3">
        <h3 className="font-semibold whitespace-nowrap">{title}</h3>
        <p className="mr-auto ml-2 truncate text-xs text-muted">{detail}</p>
        {actions}
      </div>
      {children}
    </div>
  );
}
