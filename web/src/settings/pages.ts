// One download for all of the settings.
export { PoliciesPanel } from "../policies/policies-panel.tsx";
export { ExportPage } from "./export-page.tsx";
export { GeneralPage } from "./general-page.tsx";
export { KeysPage } from "./keys-page.tsx";
export { MembersPage } from "./members-page.tsx";
export { PricesPage } from "./prices-page.tsx";
export { QuotaPage } from "./quota-page.tsx";
export { RetentionPage } from "./retention-page.tsx";
export { SettingsLayout } from "./settings-layout.tsx";
