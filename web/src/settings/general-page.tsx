import { api } from "../api/client.ts";
import { useApiMutation } from "../api/hooks.ts";
import { NewPasswordField } from "../auth/new-password-field.tsx";
import { loadAfresh } from "../navigation/load-afresh.ts";
import { NewWorkspaceButton } from "../session/new-workspace-button.tsx";
import { useSession } from "../session/session.ts";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { Submit } from "../ui/submit.tsx";
import { OwnersOnly } from "./owners-only.tsx";

export function GeneralPage() {
  const { workspace, user } = useSession();
  const rename = useApiMutation("PATCH /api/workspace");
  const changePassword = useApiMutation("POST /api/auth/change-password");

  return (
    <>
      <Panel title="Workspace" actions={<NewWorkspaceButton />}>
        <Form onValues={({ text }) => rename.mutate({ body: { name: text("name") } })}>
          <OwnersOnly>
            <Field label="Name" name="name" required maxLength={200} defaultValue={workspace.name} />
            <Submit mutation={rename} done="Renamed.">
              Rename
            </Submit>
          </OwnersOnly>
        </Form>
      </Panel>

      <Panel title="Your account" description={`Signed in as ${user.email}.`}>
        <Form
          className="grid max-w-xl gap-4 px-5 pb-5"
          onValues={({ text }) =>
            changePassword.mutate({
              body: { currentPassword: text("current"), newPassword: text("password") },
            })
          }
        >
          <Field
            label="Current password"
            name="current"
            type="password"
            autoComplete="current-password"
            required
          />
          <NewPasswordField label="New password" />
          <Submit mutation={changePassword} done="Changed. Your other sessions have ended.">
            Change password
          </Submit>
        </Form>
      </Panel>

      <Panel
        title="Delete workspace"
        description="Removes its keys, text, figures and settings for every member."
      >
        <OwnersOnly>
          <div>
            <DialogButton
              danger
              label="Delete workspace"
              title="Delete this workspace?"
              submitLabel="Delete for good"
              onSubmit={async ({ text }) => {
                await api("DELETE /api/workspace", { body: { name: text("name") } });
                await loadAfresh("/");
              }}
            >
              <Field
                label="Workspace name"
                name="name"
                required
                autoComplete="off"
                hint={`Type “${workspace.name}” to confirm.`}
              />
            </DialogButton>
          </div>
        </OwnersOnly>
      </Panel>
    </>
  );
}
