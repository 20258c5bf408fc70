import { Route, Switch } from "wouter";
import { LaterPage } from "./navigation/later-page.tsx";
import { OverviewPage } from "./overview/overview-page.tsx";
import { SessionGate } from "./session/session-gate.tsx";

const SIGNED_OUT = {
  "/sign-up": "SignUpPage",
  "/sign-in": "SignInPage",
  "/forgot-password": "ForgotPasswordPage",
  "/reset-password": "ResetPasswordPage",
  "/invite/:token": "InvitationPage",
} as const;

const SIGNED_IN = {
  "/setup": "SetupPage",
  "/agents": "AgentsPage",
  "/calls": "CallsPage",
  "/playground": "PlaygroundPage",
  "/settings/:tab?": "SettingsPage",
} as const;

export type Path = "/" | keyof typeof SIGNED_OUT | keyof typeof SIGNED_IN | `/settings${string}`;

function toRoutes(pages: typeof SIGNED_OUT | typeof SIGNED_IN) {
  return Object.entries(pages).map(([path, name]) => (
    <Route key={path} path={path}>
      <LaterPage name={name} />
    </Route>
  ));
}

export function Routes() {
  return (
    <Switch>
      {toRoutes(SIGNED_OUT)}
      <Route>
        <SessionGate>
          <Switch>
            <Route path="/" component={OverviewPage} />
            {toRoutes(SIGNED_IN)}
            <Route>
              <LaterPage name="NotFoundPage" />
            </Route>
          </Switch>
        </SessionGate>
      </Route>
    </Switch>
  );
}
