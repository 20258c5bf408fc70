import { useApi } from "../api/hooks.ts";
import { Link } from "../navigation/link.tsx";
import { Notice } from "../ui/notice.tsx";
import { AuthPage } from "./auth-page.tsx";
import { SignUpForm } from "./sign-up-form.tsx";

export function SignUpPage() {
  const instance = useApi("GET /api/instance");
  return (
    <AuthPage
      title="Create your account"
      description="A key, one snippet, and your first saving is on screen."
      footer={
        <>
          Have an account?{" "}
          <Link to="/sign-in" className="link">
            Sign in
          </Link>
        </>
      }
    >
      {instance.data?.signUp === "invitation" ? (
        <Notice>This server takes new accounts by invitation. Ask a workspace's owner for a link.</Notice>
      ) : (
        <SignUpForm />
      )}
    </AuthPage>
  );
}
