import type { ReactNode } from "react";

export function Empty({
  title,
  children,
  action,
}: {
  title: string;
  children?: ReactNode;
  action?: ReactNode;
}) {
  return (
    <>
      <div className="grid max-w-sm gap-1">
        <p className="font-medium">{title}</p>
        {children && <p className="text-muted">{children}</p>}
      </div>
      {action}
    </>
  );
}
