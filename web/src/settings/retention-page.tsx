import type { MAX_RETENTION_DAYS } from "@keepline/core/contracts";
import { useState } from "react";
import { api } from "../api/client.ts";
import { useApiMutation } from "../api/hooks.ts";
import { plural } from "../format/numbers.ts";
import { useSession } from "../session/session.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Field } from "../ui/field.tsx";
import { Form, type FormValues } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { Panel } from "../ui/panel.tsx";
import { Submit } from "../ui/submit.tsx";
import { OwnersOnly } from "./owners-only.tsx";

const MAX_DAYS: typeof MAX_RETENTION_DAYS = 30;

export function RetentionPage() {
  return (
    <>
      <StoredTextPanel />
      <DeleteTextPanel />
    </>
  );
}

function StoredTextPanel() {
  const { workspace } = useSession();
  const [storeText, setStoreText] = useState(workspace.storeText);
  const save = useApiMutation("PATCH /api/workspace");
  const willDelete = workspace.storeText && !storeText;

  function submit({ text }: FormValues) {
    save.mutate({
      body: {
        storeText,
        retentionDays: Number(text("days")),
        membersReadText: text("membersReadText") === "on",
      },
    });
  }

  return (
    <Panel
      title="Stored text"
      description="Originals, views, intents, arguments and questions. Counts are always kept."
    >
      <Form onValues={submit}>
        <OwnersOnly>
          <Checkbox
            label="Store text"
            hint="Without it, Keepline cuts only for clients with a store of their own, and the gateway is off."
            checked={storeText}
            onChange={(event) => setStoreText(event.target.checked)}
          />
          <Checkbox
            label="Members may read stored text"
            hint="Owners always may."
            name="membersReadText"
            defaultChecked={workspace.membersReadText}
          />
          <Field
            label="Days to keep text"
            hint={`Counted from its last use, ${MAX_DAYS} at most.`}
            name="days"
            type="number"
            required
            min={1}
            max={MAX_DAYS}
            defaultValue={workspace.retentionDays}
            className="max-w-64"
          />
          {willDelete && <Notice>Saving deletes all the text stored so far. This cannot be undone.</Notice>}
          <Submit mutation={save} done="Saved.">
            {willDelete ? "Save and delete text" : "Save"}
          </Submit>
        </OwnersOnly>
      </Form>
    </Panel>
  );
}

function DeleteTextPanel() {
  const [deleted, setDeleted] = useState<number>();

  async function deleteText({ text }: FormValues) {
    const reply = await api("DELETE /api/workspace/text", { query: { scope: text("scope") || undefined } });
    setDeleted(reply.deleted);
  }

  return (
    <Panel
      title="Delete text"
      description="Agents can no longer expand what is deleted. The figures stay as they are."
    >
      <OwnersOnly>
        <div className="flex flex-wrap gap-2">
          <DialogButton
            danger
            label="Delete one scope"
            title="Delete one scope's text?"
            submitLabel="Delete"
            onSubmit={deleteText}
          >
            <Field
              label="Scope"
              name="scope"
              required
              hint="The end user, as your agent names them in its calls."
            />
          </DialogButton>
          <DialogButton
            danger
            label="Delete all text"
            title="Delete all stored text?"
            submitLabel="Delete"
            onSubmit={deleteText}
          >
            <p>
              Conversations under way lose their references and their prompt cache once. This cannot be
              undone.
            </p>
          </DialogButton>
        </div>
        {deleted !== undefined && <Notice>Deleted {plural(deleted, "original")}.</Notice>}
      </OwnersOnly>
    </Panel>
  );
}
