import type { Policy } from "@keepline/core/contracts";
import { MIN_BUDGET_TOKENS } from "@keepline/core/protocol";
import { api } from "../api/client.ts";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Field, SelectField } from "../ui/field.tsx";
import type { FormValues } from "../ui/form.tsx";
import { findPolicy } from "./find-policy.ts";

function save({ text, optionalNumber }: FormValues) {
  const flag = (name: string) => (text(name) === "" ? null : text(name) === "true");
  return api("PUT /api/policies", {
    body: {
      agent: text("agent"),
      tool: text("tool"),
      budget: optionalNumber("budget"),
      neverTrim: flag("neverTrim"),
      shadow: flag("shadow"),
    },
  });
}

async function add(values: FormValues) {
  if (await findPolicy(values.text("agent"), values.text("tool")))
    throw new Error("This agent and tool have a policy already. Edit that one.");
  return save(values);
}

/** Edits a policy, or adds one. The two patterns identify a policy, so an edit leaves them fixed. */
export function PolicyButton({ policy, agent }: { policy?: Policy; agent?: string }) {
  const pattern = {
    maxLength: 200,
    readOnly: Boolean(policy),
    hint: "* stands for any text, and blank for no name.",
  };
  return (
    <DialogButton
      label={policy ? "Edit" : "Add policy"}
      title={policy ? "Edit policy" : "Add a policy"}
      submitLabel="Save policy"
      onSubmit={policy ? save : add}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Agent" name="agent" defaultValue={policy?.agent ?? agent ?? "*"} {...pattern} />
        <Field label="Tool" name="tool" defaultValue={policy?.tool ?? "*"} {...pattern} />
        <FlagField label="Never trim" name="neverTrim" hint="Results pass whole." value={policy?.neverTrim} />
        <FlagField
          label="Shadow mode"
          name="shadow"
          hint="Only measures what would be saved."
          value={policy?.shadow}
        />
      </div>
      <Field
        label="Budget in tokens"
        name="budget"
        type="number"
        min={MIN_BUDGET_TOKENS}
        placeholder="Not set"
        hint="What is not set follows broader policies."
        defaultValue={policy?.budget ?? undefined}
      />
    </DialogButton>
  );
}

function FlagField({
  value,
  ...field
}: {
  label: string;
  name: string;
  hint: string;
  value?: boolean | null;
}) {
  return (
    <SelectField {...field} defaultValue={String(value ?? "")}>
      <option value="">Not set</option>
      <option value="true">On</option>
      <option value="false">Off</option>
    </SelectField>
  );
}
