import {
  createRootRoute,
  createRoute,
  createRouter,
  lazyRouteComponent,
  redirect,
} from "@tanstack/react-router";
import { AgentsPage } from "./agents/agents-page.tsx";
import { toSearch } from "./api/client.ts";
import { AuthLayout } from "./auth/auth-layout.tsx";
import { ForgotPasswordPage } from "./auth/forgot-password-page.tsx";
import { InvitationPage } from "./auth/invitation-page.tsx";
import { ResetPasswordPage } from "./auth/reset-password-page.tsx";
import { SignInPage } from "./auth/sign-in-page.tsx";
import { SignUpPage } from "./auth/sign-up-page.tsx";
import type { Search } from "./filters/search.ts";
import { OverviewPage } from "./overview/overview-page.tsx";
import { SessionGate } from "./session/session-gate.tsx";
import type * as SettingsPages from "./settings/pages.ts";
import { SetupPage } from "./setup/setup-page.tsx";
import { CrashPage, NotFoundPage } from "./shell/dead-ends.tsx";

const root = createRootRoute({ validateSearch: (search: Search) => search });
const signedOut = createRoute({ getParentRoute: () => root, id: "signed-out", component: AuthLayout });
const signedIn = createRoute({ getParentRoute: () => root, id: "signed-in", component: SessionGate });

const CallsPage = lazyRouteComponent(() => import("./calls/calls-page.tsx"), "CallsPage");
const PlaygroundPage = lazyRouteComponent(() => import("./playground/playground-page.tsx"), "PlaygroundPage");
const lazy = (name: keyof typeof SettingsPages) =>
  lazyRouteComponent(() => import("./settings/pages.ts"), name);

const settings = createRoute({
  getParentRoute: () => signedIn,
  path: "/settings",
  component: lazy("SettingsLayout"),
});

const routeTree = root.addChildren([
  signedOut.addChildren([
    createRoute({ getParentRoute: () => signedOut, path: "/sign-up", component: SignUpPage }),
    createRoute({ getParentRoute: () => signedOut, path: "/sign-in", component: SignInPage }),
    createRoute({ getParentRoute: () => signedOut, path: "/forgot-password", component: ForgotPasswordPage }),
    createRoute({ getParentRoute: () => signedOut, path: "/reset-password", component: ResetPasswordPage }),
    createRoute({ getParentRoute: () => signedOut, path: "/invite/$token", component: InvitationPage }),
  ]),
  signedIn.addChildren([
    createRoute({ getParentRoute: () => signedIn, path: "/", component: OverviewPage }),
    createRoute({ getParentRoute: () => signedIn, path: "/setup", component: SetupPage }),
    createRoute({ getParentRoute: () => signedIn, path: "/agents", component: AgentsPage }),
    createRoute({ getParentRoute: () => signedIn, path: "/calls", component: CallsPage }),
    createRoute({ getParentRoute: () => signedIn, path: "/playground", component: PlaygroundPage }),
    settings.addChildren([
      createRoute({
        getParentRoute: () => settings,
        path: "/",
        beforeLoad: () => redirect({ href: "/settings/keys", replace: true }),
      }),
      createRoute({ getParentRoute: () => settings, path: "/keys", component: lazy("KeysPage") }),
      createRoute({ getParentRoute: () => settings, path: "/members", component: lazy("MembersPage") }),
      createRoute({ getParentRoute: () => settings, path: "/quota", component: lazy("QuotaPage") }),
      createRoute({ getParentRoute: () => settings, path: "/policies", component: lazy("PoliciesPanel") }),
      createRoute({ getParentRoute: () => settings, path: "/prices", component: lazy("PricesPage") }),
      createRoute({ getParentRoute: () => settings, path: "/retention", component: lazy("RetentionPage") }),
      createRoute({ getParentRoute: () => settings, path: "/export", component: lazy("ExportPage") }),
      createRoute({ getParentRoute: () => settings, path: "/general", component: lazy("GeneralPage") }),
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
