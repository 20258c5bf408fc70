import { LogOut } from "lucide-react";
import { useApiMutation } from "../api/hooks.ts";
import { loadAfresh } from "../navigation/load-afresh.ts";
import { Button } from "../ui/button.tsx";

export function SignOutButton() {
  const signOut = useApiMutation("POST /api/auth/sign-out", () => loadAfresh("/sign-in"));
  return (
    <Button variant="quiet" onClick={() => signOut.mutate({})}>
      <LogOut /> {signOut.isError ? "Try again" : "Sign out"}
    </Button>
  );
}
