import { useApiMutation } from "../api/hooks.ts";
import { addDays } from "../filters/days.ts";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Field, SelectField } from "../ui/field.tsx";
import { Form, type FormValues } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { NewKey } from "./new-key.tsx";

export function CreateKeyPanel() {
  const create = useApiMutation("POST /api/keys");

  function submit({ optionalText, optionalNumber }: FormValues) {
    const days = optionalNumber("days");
    create.mutate({
      body: {
        name: optionalText("name") ?? "Default",
        expiresAt: days ? addDays(new Date(), days).toISOString() : null,
        monthlyTokens: optionalNumber("monthlyTokens"),
      },
    });
  }

  return (
    <Panel
      title="New key"
      description="Give each deployment its own key, so that you can limit or revoke it alone."
    >
      <div className="grid gap-4 px-5 pb-5">
        <Form onValues={submit} className="grid items-end gap-3 md:grid-cols-[2fr_1fr_1.5fr_auto]">
          <Field label="Key name" name="name" placeholder="Default" maxLength={200} />
          <SelectField label="Expires" name="days">
            <option value="">Never</option>
            <option value="30">In 30 days</option>
            <option value="90">In 90 days</option>
            <option value="365">In a year</option>
          </SelectField>
          <Field
            label="Monthly tokens"
            name="monthlyTokens"
            type="number"
            min={0}
            placeholder="No limit of its own"
          />
          <Button type="submit" variant="primary" disabled={create.isPending}>
            Create key
          </Button>
        </Form>
        <ErrorMessage error={create.error} />
        {create.data && <NewKey value={create.data.key} />}
      </div>
    </Panel>
  );
}
