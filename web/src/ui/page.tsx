import type { ReactNode } from "react";

/** Held while a page loads or fails. */
export const PAGE_HEIGHT = 480;

interface PageProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, description, actions, children }: PageProps) {
  return (
    <div className="mx-auto grid max-w-7xl grid-cols-1 gap-4 px-4 pt-5 pb-16 sm:px-8 sm:pt-7">
      <title>{`${title} · Keepline`}</title>
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-44 wrap-anywhere">
          <h1 className="line-clamp-2 text-2xl/9 font-semibold tracking-tight">{title}</h1>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {actions}
      </div>
      {children}
    </div>
  );
}
