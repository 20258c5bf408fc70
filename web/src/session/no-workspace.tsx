import { AuthCard } from "../auth/auth-card.tsx";
import { NewWorkspaceButton } from "./new-workspace-button.tsx";
import { SignOutButton } from "./sign-out-button.tsx";

export function NoWorkspace() {
  return (
    <main className="mx-auto mt-[25vh] max-w-md px-6">
      <AuthCard
        title="You have no workspace"
        description="Create one, or open an invitation's link to join one."
      >
        <div className="flex gap-2">
          <NewWorkspaceButton />
          <SignOutButton />
        </div>
      </AuthCard>
    </main>
  );
}
