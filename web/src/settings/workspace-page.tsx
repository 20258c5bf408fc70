import { api } from "../api/client.ts";
import { useApiMutation } from "../api/hooks.ts";
import { loadAfresh } from "../navigation/load-afresh.ts";
import { NewWorkspaceButton } from "../session/new-workspace-button.tsx";
import { useSession } from "../session/session.ts";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { Submit } from "../ui/submit.tsx";
import { OwnersOnly } from "./owners-only.tsx";

export function WorkspacePage() {
  const { workspace } = useSession();
  const rename = useApiMutation("PATCH /api/workspace");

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
