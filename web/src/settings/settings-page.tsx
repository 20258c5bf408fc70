import { Redirect, useParams } from "wouter";
import { NavLink } from "../navigation/link.tsx";
import { PoliciesPanel } from "../policies/policies-panel.tsx";
import { useSession } from "../session/session.ts";
import { Page } from "../ui/page.tsx";
import { AccountPage } from "./account-page.tsx";
import { ExportPage } from "./export-page.tsx";
import { KeysPage } from "./keys-page.tsx";
import { MembersPage } from "./members-page.tsx";
import { PricesPage } from "./prices-page.tsx";
import { QuotaPage } from "./quota-page.tsx";
import { RetentionPage } from "./retention-page.tsx";
import { WorkspacePage } from "./workspace-page.tsx";

const TABS = [
  { id: "keys", label: "Keys", content: <KeysPage /> },
  { id: "members", label: "Members", content: <MembersPage /> },
  { id: "quota", label: "Quota", content: <QuotaPage /> },
  { id: "policies", label: "Policies", content: <PoliciesPanel /> },
  { id: "prices", label: "Prices", content: <PricesPage /> },
  { id: "retention", label: "Retention", content: <RetentionPage /> },
  { id: "export", label: "Export", content: <ExportPage /> },
  { id: "workspace", label: "Workspace", content: <WorkspacePage /> },
  { id: "account", label: "Account", content: <AccountPage /> },
];

export function SettingsPage() {
  const { workspace } = useSession();
  const { tab } = useParams();
  return (
    <Page title="Settings" description={workspace.name}>
      <nav aria-label="Settings" className="grid grid-cols-3 border-b md:flex md:gap-6">
        {TABS.map(({ id, label }) => (
          <NavLink
            key={id}
            to={`/settings/${id}`}
            className="-mb-px border-b-2 border-transparent py-2 md:py-2.5 text-center font-medium text-muted hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink"
          >
            {label}
          </NavLink>
        ))}
      </nav>
      {TABS.find(({ id }) => id === tab)?.content ?? <Redirect replace to="/settings/keys" />}
    </Page>
  );
}
