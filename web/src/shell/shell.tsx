import { Menu, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { usePathname } from "wouter/use-browser-location";
import { Broken } from "../ui/broken.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Logo } from "../ui/logo.tsx";
import { PAGE_HEIGHT } from "../ui/page.tsx";
import { useKeyDown } from "../ui/use-key-down.ts";
import { AgentFinder } from "./agent-finder.tsx";
import { Sidebar } from "./sidebar.tsx";
import { WorkspaceBanner } from "./workspace-banner.tsx";

export function Shell({ children }: { children: ReactNode }) {
  const path = usePathname();
  const [dialog, setDialog] = useState<"menu" | "finder">();
  const close = () => setDialog(undefined);
  const openFinder = () => setDialog("finder");

  useKeyDown((event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    openFinder();
  });

  return (
    <div className="min-h-dvh lg:pl-56">
      <a href="#content" className="card fixed top-2 left-2 z-20 px-3 py-2 not-focus:sr-only">
        Skip to content
      </a>
      <header className="flex items-center gap-1 max-lg:border-b max-lg:py-2 max-lg:pr-2 max-lg:pl-4 lg:fixed lg:inset-y-0 lg:left-0 lg:w-56 lg:flex-col lg:items-stretch lg:gap-5 lg:overflow-y-auto lg:px-3 lg:pt-8.5 lg:pb-4">
        <div className="mr-auto lg:px-2.5">
          <Logo />
        </div>
        <div className="flex lg:hidden">
          <Button variant="quiet" aria-label="Find agent" onClick={openFinder}>
            <Search />
          </Button>
          <Button variant="quiet" aria-label="Menu" onClick={() => setDialog("menu")}>
            <Menu />
          </Button>
        </div>
        <div className="flex-1 max-lg:hidden">
          <Sidebar onFindAgent={openFinder} />
        </div>
      </header>
      <main id="content" className="lg:min-h-dvh lg:border-l">
        <WorkspaceBanner />
        <ErrorBoundary resetKeys={[path]} fallback={<Broken height={PAGE_HEIGHT} />}>
          {children}
        </ErrorBoundary>
      </main>
      {dialog === "menu" && (
        <Dialog title="Menu" placement="left" onClose={close}>
          <Sidebar onFindAgent={openFinder} onNavigate={close} />
        </Dialog>
      )}
      {dialog === "finder" && <AgentFinder onClose={close} />}
    </div>
  );
}
