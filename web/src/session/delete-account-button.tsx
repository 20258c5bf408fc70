import { forgetWorkspace } from "../api/chosen-workspace.ts";
import { api } from "../api/client.ts";
import { PasswordField } from "../auth/password-field.tsx";
import { loadAfresh } from "../navigation/load-afresh.ts";
import { DialogButton } from "../ui/dialog-button.tsx";

export function DeleteAccountButton() {
  return (
    <DialogButton
      danger
      label="Delete account"
      title="Delete your account?"
      submitLabel="Delete for good"
      onSubmit={async ({ text }) => {
        await api("POST /api/auth/delete-account", { body: { password: text("password") } });
        forgetWorkspace();
        await loadAfresh("/sign-up");
      }}
    >
      <p>This cannot be undone.</p>
      <ul className="grid list-disc gap-1 pl-5">
        <li>Each workspace where you are the only member is deleted, with its keys, text and figures.</li>
        <li>The keys that you created in other workspaces are revoked.</li>
      </ul>
      <PasswordField />
    </DialogButton>
  );
}
