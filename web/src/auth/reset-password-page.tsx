import { useApiMutation } from "../api/hooks.ts";
import { Link } from "../navigation/link.tsx";
import { useSearch } from "../navigation/search.ts";
import { buttonClass } from "../ui/button.tsx";
import { Form } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { Submit } from "../ui/submit.tsx";
import { AuthPage } from "./auth-page.tsx";
import { NewPasswordField } from "./new-password-field.tsx";

export function ResetPasswordPage() {
  const { token } = useSearch();
  const reset = useApiMutation("POST /api/auth/reset-password");

  if (reset.isSuccess) {
    return (
      <AuthPage title="Password changed" description="You were signed out everywhere.">
        <Link to="/sign-in" className={buttonClass("primary")}>
          Sign in
        </Link>
      </AuthPage>
    );
  }
  return (
    <AuthPage
      title="Choose a new password"
      footer={
        <Link to="/forgot-password" className="link">
          Ask for a new link
        </Link>
      }
    >
      {token ? (
        <Form onValues={({ text }) => reset.mutate({ body: { token, newPassword: text("newPassword") } })}>
          <NewPasswordField label="New password" />
          <Submit mutation={reset}>Set password</Submit>
        </Form>
      ) : (
        <Notice>This link is incomplete. Open the whole link, or ask for a new one.</Notice>
      )}
    </AuthPage>
  );
}
