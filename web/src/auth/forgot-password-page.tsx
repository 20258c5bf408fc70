import { useApi, useApiMutation } from "../api/hooks.ts";
import { Link } from "../navigation/link.tsx";
import { CodeBlock } from "../ui/code-block.tsx";
import { Field } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { Submit } from "../ui/submit.tsx";
import { AuthPage } from "./auth-page.tsx";

export function ForgotPasswordPage() {
  const instance = useApi("GET /api/instance");
  return (
    <AuthPage
      title="Reset your password"
      footer={
        <Link to="/sign-in" className="link">
          Back to sign-in
        </Link>
      }
    >
      <QueryState query={instance} height={120}>
        {({ passwordResetByMail }) => (passwordResetByMail ? <ResetByMail /> : <ResetByOperator />)}
      </QueryState>
    </AuthPage>
  );
}

function ResetByMail() {
  const sendLink = useApiMutation("POST /api/auth/request-password-reset");
  if (sendLink.isSuccess) return <Notice>If that address has an account, a link is on its way to it.</Notice>;
  return (
    <Form onValues={({ text }) => sendLink.mutate({ body: { email: text("email") } })}>
      <Field label="Email" name="email" type="email" autoComplete="email" required />
      <Submit mutation={sendLink}>Send reset link</Submit>
    </Form>
  );
}

function ResetByOperator() {
  return (
    <div className="grid gap-4">
      <p className="text-muted">This server sends no mail. Whoever runs it can make you a reset link:</p>
      <CodeBlock label="On the server" code="keepline admin reset-password you@example.com" />
    </div>
  );
}
