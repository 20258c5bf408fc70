import { useApiMutation } from "../api/hooks.ts";
import { loadAfresh } from "../navigation/load-afresh.ts";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Submit } from "../ui/submit.tsx";
import { NewPasswordField } from "./new-password-field.tsx";

export function SignUpForm({ invitation }: { invitation?: string }) {
  const signUp = useApiMutation("POST /api/auth/sign-up/email", () => loadAfresh("/"));
  return (
    <Form
      onValues={({ text }) =>
        signUp.mutate({
          body: { name: text("name"), email: text("email"), password: text("newPassword"), invitation },
        })
      }
    >
      <Field label="Name" name="name" autoComplete="name" required maxLength={200} />
      <Field label="Email" name="email" type="email" autoComplete="email" required />
      <NewPasswordField label="Password" />
      <Submit mutation={signUp}>Sign up</Submit>
    </Form>
  );
}
