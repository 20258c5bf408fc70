import { useRef } from "react";
import { useApiMutation } from "../api/hooks.ts";
import { NewPasswordField } from "../auth/new-password-field.tsx";
import { PasswordField } from "../auth/password-field.tsx";
import { DeleteAccountButton } from "../session/delete-account-button.tsx";
import { useSession } from "../session/session.ts";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { Submit } from "../ui/submit.tsx";

export function AccountPage() {
  const { user } = useSession();
  const form = useRef<HTMLFormElement>(null);
  const changePassword = useApiMutation("POST /api/auth/change-password", () => form.current?.reset());

  return (
    <>
      <Panel title="Password" description={`Signed in as ${user.email}.`}>
        <Form
          ref={form}
          className="grid max-w-xl gap-4 px-5 pb-5"
          onValues={({ text }) =>
            changePassword.mutate({
              body: { currentPassword: text("password"), newPassword: text("newPassword") },
            })
          }
        >
          <PasswordField label="Current password" />
          <NewPasswordField label="New password" />
          <Submit mutation={changePassword} done="Changed. Your other sessions have ended.">
            Change password
          </Submit>
        </Form>
      </Panel>

      <Panel
        title="Delete account"
        description="Removes your sign-in, and the workspaces that only you belong to."
      >
        <div className="px-5 pb-5">
          <DeleteAccountButton />
        </div>
      </Panel>
    </>
  );
}
