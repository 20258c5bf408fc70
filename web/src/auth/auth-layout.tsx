import { Outlet } from "@tanstack/react-router";
import { ThemeSwitch } from "../theme/theme-switch.tsx";
import { Logo } from "../ui/logo.tsx";
import { Pitch } from "./pitch.tsx";

export function AuthLayout() {
  return (
    <div className="grid min-h-dvh grid-cols-1 lg:grid-cols-[minmax(28rem,5fr)_7fr]">
      <div className="flex flex-col bg-surface px-6 py-5 max-lg:border-b sm:px-10 lg:border-r">
        <header className="flex items-center justify-between">
          <Logo />
          <ThemeSwitch />
        </header>
        <main className="m-auto w-full max-w-sm py-12">
          <Outlet />
        </main>
      </div>
      <Pitch />
    </div>
  );
}
