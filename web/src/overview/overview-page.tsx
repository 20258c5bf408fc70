import type { Dimension } from "@keepline/core/contracts";
import { Suspense, useState } from "react";
import { useLatestCall } from "../calls/use-latest-call.ts";
import { useSearchState } from "../filters/search.ts";
import { DIMENSION_LABELS } from "../savings/dimensions.ts";
import { ExportLink } from "../savings/export-link.tsx";
import { RankingPanel } from "../savings/ranking-panel.tsx";
import { SavingsReport } from "../savings/savings-report.tsx";
import { CallArrived } from "../setup/call-arrived.tsx";
import { LazySetupPage } from "../setup/lazy-setup-page.ts";
import { Page } from "../ui/page.tsx";
import { Skeleton } from "../ui/query-state.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { Verdict } from "./verdict.tsx";

const RANKINGS = (["agent", "tool", "model", "key"] satisfies Dimension[]).map((value) => ({
  value,
  label: `${DIMENSION_LABELS[value]}s`,
}));

export function OverviewPage() {
  const [search, setSearch] = useSearchState();
  const by = RANKINGS.find(({ value }) => value === search.by)?.value ?? "agent";

  const { data: latest, isFetched } = useLatestCall();
  const [hasWaited, setHasWaited] = useState(false);
  if (latest === null && !hasWaited) setHasWaited(true);

  if (!isFetched) return <Skeleton height={480} />;
  if (latest === null)
    return (
      <Suspense>
        <LazySetupPage />
      </Suspense>
    );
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
