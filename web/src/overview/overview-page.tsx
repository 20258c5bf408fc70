import type { Dimension } from "@keepline/core/contracts";
import { useState } from "react";
import { useLatestCall } from "../calls/use-latest-call.ts";
import { LaterPage } from "../navigation/later-page.tsx";
import { setSearch, useSearch } from "../navigation/search.ts";
import { DIMENSION_LABELS } from "../savings/dimensions.ts";
import { ExportLink } from "../savings/export-link.tsx";
import { RankingPanel } from "../savings/ranking-panel.tsx";
import { SavingsReport } from "../savings/savings-report.tsx";
import { CallArrived } from "../setup/call-arrived.tsx";
import { PAGE_HEIGHT, Page } from "../ui/page.tsx";
import { Skeleton } from "../ui/query-state.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Verdict } from "./verdict.tsx";

const RANKINGS = (["agent", "tool", "model", "key"] satisfies Dimension[]).map((value) => ({
  value,
  label: `${DIMENSION_LABELS[value]}s`,
}));

export function OverviewPage() {
  const search = useSearch();
  const by = RANKINGS.find(({ value }) => value === search.by)?.value ?? "agent";

  const { data: latest, isFetched } = useLatestCall();
  const [hasWaited, setHasWaited] = useState(false);
  if (latest === null && !hasWaited) setHasWaited(true);

  if (!isFetched) return <Skeleton height={PAGE_HEIGHT} />;
  if (latest === null) return <LaterPage name="SetupPage" />;
  return (
    <Page title="Overview" description={<Verdict />} actions={<ExportLink />}>
      {hasWaited && latest && <CallArrived title="Your first call arrived." call={latest} />}
      <SavingsReport by="agent">
        <RankingPanel
          by={by}
          actions={
            <Segmented
              label="Rank"
              options={RANKINGS}
              value={by}
              onChange={(value) => setSearch({ by: value })}
            />
          }
        />
      </SavingsReport>
    </Page>
  );
}
