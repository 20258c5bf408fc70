import { AuthPage } from "../auth/auth-page.tsx";
import { DeleteAccountButton } from "./delete-account-button.tsx";
import { NewWorkspaceButton } from "./new-workspace-button.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

export function NoWorkspacePage() {
  return (
    <AuthPage
      title="You have no workspace"
      description="Create one, or open an invitation's link to join one."
    >
      <div className="flex flex-wrap gap-2">
        <NewWorkspaceButton />
        <DeleteAccountButton />
        <SignOutButton />
      </div>
    </AuthPage>
  );
}
