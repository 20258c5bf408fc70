import { Field } from "../ui/field.tsx";

export function PasswordField({ label = "Password" }: { label?: string }) {
  return <Field label={label} name="password" type="password" autoComplete="current-password" required />;
}
