import { FilterBar } from "../filters/filter-bar.tsx";
import { Link } from "../navigation/link.tsx";
import { keepSelection, useSearch } from "../navigation/search.ts";
import { LooseningPanel } from "../policies/loosening-panel.tsx";
import { PoliciesPanel } from "../policies/policies-panel.tsx";
import { displayName } from "../savings/dimensions.ts";
import { RankingPanel } from "../savings/ranking-panel.tsx";
import { SavingsReport } from "../savings/savings-report.tsx";
import { buttonClass } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { LosingTools } from "./losing-tools.tsx";
import { PassedWholePanel } from "./passed-whole-panel.tsx";

/** The name is a filter in the address, since a path cannot hold names such as "..". */
export function AgentsPage() {
  const { agent } = useSearch();
  return agent === undefined ? <AllAgents /> : <OneAgent key={agent} agent={agent} />;
}

function AllAgents() {
  return (
    <Page title="Agents" description="Open an agent to see its tools, models and policies.">
      <FilterBar />
      <RankingPanel by="agent" />
      <PassedWholePanel />
      <LooseningPanel />
    </Page>
  );
}

function OneAgent({ agent }: { agent: string }) {
  return (
    <Page
      title={displayName("agent", agent)}
      description="Savings by tool and model."
      actions={
        <Link to="/calls" search={keepSelection} className={buttonClass()}>
          See its calls
        </Link>
      }
    >
      <LosingTools agent={agent} />
      <SavingsReport by="tool">
        <RankingPanel by="tool" />
        <RankingPanel by="model" />
        <PassedWholePanel />
      </SavingsReport>
      <PoliciesPanel agent={agent} />
      <LooseningPanel agent={agent} />
    </Page>
  );
}
