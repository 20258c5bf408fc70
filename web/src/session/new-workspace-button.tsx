import { switchWorkspace } from "../api/chosen-workspace.ts";
import { api } from "../api/client.ts";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Field } from "../ui/field.tsx";

export function NewWorkspaceButton() {
  return (
    <DialogButton
      label="New workspace"
      title="New workspace"
      submitLabel="Create workspace"
      onSubmit={async (values) => {
        const { id } = await api("POST /api/workspaces", { body: { name: values.text("name") } });
        await switchWorkspace(id);
      }}
    >
      <Field label="Workspace name" name="name" required maxLength={200} />
    </DialogButton>
  );
}
