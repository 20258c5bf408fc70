import { Link } from "../navigation/link.tsx";
import { buttonClass } from "../ui/button.tsx";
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
