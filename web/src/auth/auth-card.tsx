import type { ReactNode } from "react";

interface AuthCardProps {
  title: string;
  description?: ReactNode;
  footer?: ReactNode;
  children?: ReactNode;
}

export function AuthCard({ title, description, footer, children }: AuthCardProps) {
  return (
    <div className="grid grid-cols-1 gap-6">
      <title>{`${title} · Keepline`}</title>
      <div>
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
        {description && <p className="mt-1.5 text-muted">{description}</p>}
      </div>
      {children}
      {footer && <p className="text-muted">{footer}</p>}
    </div>
  );
}
