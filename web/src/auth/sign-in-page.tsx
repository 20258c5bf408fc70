import { useApiMutation } from "../api/hooks.ts";
import { Link } from "../navigation/link.tsx";
import { loadAfresh } from "../navigation/load-afresh.ts";
import { useSearch } from "../navigation/search.ts";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Submit } from "../ui/submit.tsx";
import { AuthPage } from "./auth-page.tsx";
import { PasswordField } from "./password-field.tsx";

export function SignInPage() {
  const { next } = useSearch();
  // Joined to the origin, so that a crafted link cannot lead to another site.
  const destination = location.origin + (next?.startsWith("/") ? next : "/");
  const signIn = useApiMutation("POST /api/auth/sign-in/email", () => loadAfresh(destination));

  return (
    <AuthPage
      title="Welcome back"
      description={next && "You are signed out. Sign in to go on."}
      footer={
        <>
          New to Keepline?{" "}
          <Link to="/sign-up" className="link">
            Create an account
          </Link>
        </>
      }
    >
      <Form
        onValues={({ text }) => signIn.mutate({ body: { email: text("email"), password: text("password") } })}
      >
        <Field label="Email" name="email" type="email" autoComplete="email" required />
        <PasswordField />
        <Link to="/forgot-password" className="link w-fit">
          Forgot your password?
        </Link>
        <Submit mutation={signIn}>Sign in</Submit>
      </Form>
    </AuthPage>
  );
}
