import { Field } from "../ui/field.tsx";

export function NewPasswordField({ label }: { label: string }) {
  return (
    <Field
      label={label}
      name="newPassword"
      type="password"
      autoComplete="new-password"
      required
      minLength={8}
      maxLength={128}
      hint="At least 8 characters."
    />
  );
}
