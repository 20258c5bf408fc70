import type { BreakdownRow } from "@keepline/core/contracts";
import { TrendingDown } from "lucide-react";
import { useApiMutation } from "../api/hooks.ts";
import { formatExact, plural } from "../format/numbers.ts";
import { formatNet } from "../savings/net.ts";
import { useBreakdown } from "../savings/queries.ts";
import { useIsOwner } from "../session/session.ts";
import { Button } from "../ui/button.tsx";
import { ErrorMessage } from "../ui/error-message.tsx";
import { Notice } from "../ui/notice.tsx";

export function LosingTools({ agent }: { agent: string }) {
  const rows = useBreakdown("tool").data?.rows ?? [];
  const isOwner = useIsOwner();
  const setPolicy = useApiMutation("PUT /api/policies");
  // No pattern matches only the calls without a name.
  const pattern = agent || "*";

  return (
    <>
      {rows
        .filter((row) => row.fix)
        .map((row) => (
          <section
            key={row.value}
            aria-label={`${row.name} loses money`}
            className="flex flex-wrap items-center gap-x-4 gap-y-3 rounded-xl border border-loss-fill/40 bg-loss-wash px-5 py-3.5"
          >
            <Diagnosis row={row} />
            {isOwner ? (
              <Button
                variant="primary"
                disabled={setPolicy.isPending}
                onClick={() => setPolicy.mutate({ body: { agent: pattern, tool: row.value, ...row.fix } })}
              >
                {agent ? "Stop trimming it" : "Stop trimming it for all agents"}
              </Button>
            ) : (
              <p>An owner can stop trimming it.</p>
            )}
          </section>
        ))}
      <ErrorMessage error={setPolicy.error} />
      {setPolicy.data && (
        <Notice>{setPolicy.data.tool} now passes whole. Delete its policy below to undo this.</Notice>
      )}
    </>
  );
}

function Diagnosis({ row: { name, current } }: { row: BreakdownRow }) {
  return (
    <div className="flex min-w-0 flex-1 basis-64 gap-2.5">
      <TrendingDown className="mt-0.5 text-loss" />
      <p className="min-w-0 wrap-anywhere">
        <strong className="font-semibold">
          {name} loses money: <span className="text-loss">{formatNet(current)}</span>.
        </strong>{" "}
        The agent went back for more on {formatExact(current.missedCalls)} of{" "}
        {plural(current.trimmedCalls, "trimmed result")}.
      </p>
    </div>
  );
}
