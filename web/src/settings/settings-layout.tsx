import { Link, Outlet } from "@tanstack/react-router";
import { useSession } from "../session/session.ts";
import { Page } from "../ui/page.tsx";

const TABS = [
  ["/settings/keys", "Keys"],
  ["/settings/members", "Members"],
  ["/settings/quota", "Quota"],
  ["/settings/policies", "Policies"],
  ["/settings/prices", "Prices"],
  ["/settings/retention", "Retention"],
  ["/settings/export", "Export"],
  ["/settings/general", "General"],
] as const;

export function SettingsLayout() {
  const { workspace } = useSession();
  return (
    <Page title="Settings" description={workspace.name}>
      <nav aria-label="Settings" className="grid grid-cols-4 border-b sm:flex sm:gap-6">
        {TABS.map(([to, label]) => (
          <Link
            key={to}
            to={to}
            className="-mb-px border-b-2 border-transparent py-2.5 text-center font-medium text-muted hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      <Outlet />
    </Page>
  );
}
