import { Link } from "@tanstack/react-router";
import { useApi } from "../api/hooks.ts";
import { Notice } from "../ui/notice.tsx";
import { AuthCard } from "./auth-card.tsx";
import { SignUpForm } from "./sign-up-form.tsx";

export function SignUpPage() {
  const instance = useApi("GET /api/instance");
  return (
    <AuthCard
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
    </AuthCard>
  );
}
