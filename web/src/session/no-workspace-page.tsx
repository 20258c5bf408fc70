import { AuthPage } from "../auth/auth-page.tsx";
import { NewWorkspaceButton } from "./new-workspace-button.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

export function NoWorkspacePage() {
  return (
    <AuthPage
      title="You have no workspace"
      description="Create one, or open an invitation's link to join one."
    >
      <div className="flex gap-2">
        <NewWorkspaceButton />
        <SignOutButton />
      </div>
    </AuthPage>
  );
}
