import type { ReactNode } from "react";
import { ThemeSwitch } from "../theme/theme-switch.tsx";
import { Logo } from "../ui/logo.tsx";
import { Pitch } from "./pitch.tsx";

interface AuthPageProps {
  title: string;
  description?: ReactNode;
  footer?: ReactNode;
  children?: ReactNode;
}

export function AuthPage({ title, description, footer, children }: AuthPageProps) {
  return (
    <div className="grid min-h-dvh grid-cols-1 lg:grid-cols-[minmax(28rem,5fr)_7fr]">
      <title>{`${title} · Keepline`}</title>
      <div className="flex flex-col bg-surface px-6 py-5 max-lg:border-b sm:px-10 lg:border-r">
        <header className="flex items-center justify-between">
          <Logo />
          <ThemeSwitch />
        </header>
        <main className="m-auto grid w-full max-w-sm grid-cols-1 gap-6 py-12 wrap-anywhere">
          <div>
            <h1 className="text-2xl font-semibold tracking-tight">{title}</h1>
            {description && <p className="mt-1.5 text-muted">{description}</p>}
          </div>
          {children}
          {footer && <p className="text-muted">{footer}</p>}
        </main>
      </div>
      <Pitch />
    </div>
  );
}
