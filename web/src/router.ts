import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  redirect,
} from "@tanstack/react-router";
import { toSearch } from "./api/client.ts";
import type * as AuthPages from "./auth/pages.ts";
import type { Search } from "./filters/search.ts";
import { OverviewPage } from "./overview/overview-page.tsx";
import { SessionGate } from "./session/session-gate.tsx";
import type * as SettingsPages from "./settings/pages.ts";
import { LazySetupPage } from "./setup/lazy-setup-page.ts";
import { CrashPage, NotFoundPage } from "./shell/dead-ends.tsx";

// Only the overview is in the first download.
const AgentsPage = lazyRouteComponent(() => import("./agents/agents-page.tsx"), "AgentsPage");
const CallsPage = lazyRouteComponent(() => import("./calls/calls-page.tsx"), "CallsPage");
const PlaygroundPage = lazyRouteComponent(() => import("./playground/playground-page.tsx"), "PlaygroundPage");
const auth = (name: keyof typeof AuthPages) => lazyRouteComponent(() => import("./auth/pages.ts"), name);
const tab = (name: keyof typeof SettingsPages) =>
  lazyRouteComponent(() => import("./settings/pages.ts"), name);

const root = createRootRoute({ validateSearch: (search: Search) => search });
const signedOut = createRoute({
  getParentRoute: () => root,
  id: "signed-out",
  component: auth("AuthLayout"),
});
const signedIn = createRoute({ getParentRoute: () => root, id: "signed-in", component: SessionGate });

const outside = { getParentRoute: () => signedOut };
const inside = { getParentRoute: () => signedIn };
const settings = createRoute({ ...inside, path: "/settings", component: tab("SettingsLayout") });
const inSettings = { getParentRoute: () => settings };

const routeTree = root.addChildren([
  signedOut.addChildren([
    createRoute({ ...outside, path: "/sign-up", component: auth("SignUpPage") }),
    createRoute({ ...outside, path: "/sign-in", component: auth("SignInPage") }),
    createRoute({ ...outside, path: "/forgot-password", component: auth("ForgotPasswordPage") }),
    createRoute({ ...outside, path: "/reset-password", component: auth("ResetPasswordPage") }),
    createRoute({ ...outside, path: "/invite/$token", component: auth("InvitationPage") }),
  ]),
  signedIn.addChildren([
    createRoute({ ...inside, path: "/", component: OverviewPage }),
    createRoute({ ...inside, path: "/setup", component: LazySetupPage }),
    createRoute({ ...inside, path: "/agents", component: AgentsPage }),
    createRoute({ ...inside, path: "/calls", component: CallsPage }),
    createRoute({ ...inside, path: "/playground", component: PlaygroundPage }),
    settings.addChildren([
      createRoute({ ...inSettings, path: "/", beforeLoad: () => redirect({ href: "/settings/keys" }) }),
      createRoute({ ...inSettings, path: "/keys", component: tab("KeysPage") }),
      createRoute({ ...inSettings, path: "/members", component: tab("MembersPage") }),
      createRoute({ ...inSettings, path: "/quota", component: tab("QuotaPage") }),
      createRoute({ ...inSettings, path: "/policies", component: tab("PoliciesPanel") }),
      createRoute({ ...inSettings, path: "/prices", component: tab("PricesPage") }),
      createRoute({ ...inSettings, path: "/retention", component: tab("RetentionPage") }),
      createRoute({ ...inSettings, path: "/export", component: tab("ExportPage") }),
      createRoute({ ...inSettings, path: "/general", component: tab("GeneralPage") }),
    ]),
  ]),
]);

export const router = createRouter({
  routeTree,
  parseSearch: (search) => Object.fromEntries(new URLSearchParams(search)),
  stringifySearch: toSearch,
  defaultPreload: "intent",
  defaultNotFoundComponent: NotFoundPage,
  defaultErrorComponent: CrashPage,
});

declare module "@tanstack/react-router" {
  interface Register {
    router: typeof router;
  }
}
