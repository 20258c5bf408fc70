import { type ReactNode, useId } from "react";

interface PanelProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, description, actions, className = "", children }: PanelProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={`card min-w-0 ${className}`}>
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-2 px-5 pt-4 pb-3">
        <div className="min-w-0 flex-1 basis-56">
          <h2 id={titleId} className="text-[0.9375rem]/6 font-semibold">
            {title}
          </h2>
          {description && <p className="max-w-2xl text-muted">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
