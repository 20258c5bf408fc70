// Every page but the overview, as one download.
export { AgentsPage } from "../agents/agents-page.tsx";
export { ForgotPasswordPage } from "../auth/forgot-password-page.tsx";
export { InvitationPage } from "../auth/invitation-page.tsx";
export { ResetPasswordPage } from "../auth/reset-password-page.tsx";
export { SignInPage } from "../auth/sign-in-page.tsx";
export { SignUpPage } from "../auth/sign-up-page.tsx";
export { CallsPage } from "../calls/calls-page.tsx";
export { PlaygroundPage } from "../playground/playground-page.tsx";
export { NoWorkspacePage } from "../session/no-workspace-page.tsx";
export { SettingsPage } from "../settings/settings-page.tsx";
export { SetupPage } from "../setup/setup-page.tsx";
export { NotFoundPage } from "../shell/not-found-page.tsx";
