import { Link } from "@tanstack/react-router";
import { Button, buttonClass } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";

export function NotFoundPage() {
  return (
    <Page title="Page not found" description="Nothing lives at this address.">
      <Link to="/" className={`${buttonClass()} w-fit`}>
        Go to the overview
      </Link>
    </Page>
  );
}

/** Most often the server was upgraded, and a part of the old dashboard can no longer be fetched. */
export function CrashPage() {
  return (
    <Page
      title="This page could not be shown"
      description="Reloading usually fixes it. Your agents are not affected."
    >
      <Button className="w-fit" onClick={() => location.reload()}>
        Reload
      </Button>
    </Page>
  );
}
