import type { BreakdownRow } from "@keepline/core/contracts";
import { useMutation } from "@tanstack/react-query";
import { TrendingDown } from "lucide-react";
import { api } from "../api/client.ts";
import { formatExact, plural } from "../format/numbers.ts";
import { Link } from "../navigation/link.tsx";
import { keepSelection } from "../navigation/search.ts";
import { findPolicy } from "../policies/find-policy.ts";
import { displayName } from "../savings/dimensions.ts";
import { formatNet } from "../savings/net.ts";
import { useBreakdown } from "../savings/queries.ts";
import { useIsOwner } from "../session/session.ts";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Notice } from "../ui/notice.tsx";

/** The next worst moves up as each is dealt with. */
const MAX_SHOWN = 3;

async function applyFix(agent: string, { value: tool, fix }: BreakdownRow) {
  const { budget, shadow } = (await findPolicy(agent, tool)) ?? {};
  return api("PUT /api/policies", { body: { agent, tool, budget, shadow, ...fix } });
}

export function LosingTools({ agent }: { agent: string }) {
  const losers =
    useBreakdown("tool")
      .data?.rows.filter(({ fix }) => fix)
      .reverse() ?? [];
  const isOwner = useIsOwner();
  const fix = useMutation({ mutationFn: (row: BreakdownRow) => applyFix(agent, row) });

  return (
    <>
      {losers.slice(0, MAX_SHOWN).map((row) => (
        <section
          key={row.value}
          aria-label={`${displayName("tool", row.name)} loses money`}
          className="flex flex-wrap items-center gap-x-4 gap-y-3 rounded-xl border border-loss-fill/40 bg-loss-wash px-5 py-3.5"
        >
          <Diagnosis row={row} />
          {isOwner ? (
            <Button variant="primary" disabled={fix.isPending} onClick={() => fix.mutate(row)}>
              Stop trimming it
            </Button>
          ) : (
            <p>An owner can stop trimming it.</p>
          )}
        </section>
      ))}
      {losers.length > MAX_SHOWN && (
        <p className="text-muted">These are the worst of {losers.length} tools that lose money.</p>
      )}
      <ErrorMessage error={fix.error} />
      {fix.data && (
        <Notice>
          <bdi>{displayName("tool", fix.data.tool)}</bdi> now passes whole for this agent. Its past loss stays
          in the figures. To undo this, change its policy below.
        </Notice>
      )}
    </>
  );
}

function Diagnosis({ row: { value, name, current } }: { row: BreakdownRow }) {
  return (
    <div className="flex min-w-0 flex-1 basis-64 gap-2.5">
      <TrendingDown className="mt-0.5 text-loss" />
      <p className="min-w-0 overflow-clip wrap-anywhere">
        <strong className="font-semibold">
          <bdi>{displayName("tool", name)}</bdi> loses money:{" "}
          <span className="whitespace-nowrap text-loss">{formatNet(current)}</span>.
        </strong>{" "}
        The agent went back for more on{" "}
        <Link
          to="/calls"
          search={(search) => ({ ...keepSelection(search), tool: value, outcome: "missed" })}
          className="link"
        >
          {formatExact(current.missedCalls)} of {plural(current.trimmedCalls, "trimmed result")}
        </Link>
        .
      </p>
    </div>
  );
}
