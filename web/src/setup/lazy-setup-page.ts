import { lazyRouteComponent } from "@tanstack/react-router";

/** Both a route of its own, and the overview of a workspace without calls. */
export const LazySetupPage = lazyRouteComponent(() => import("./setup-page.tsx"), "SetupPage");
