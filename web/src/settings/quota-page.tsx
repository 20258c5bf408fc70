import { useApi } from "../api/hooks.ts";
import { formatDayAndTime } from "../format/dates.ts";
import { formatExact, formatPercent, plural } from "../format/numbers.ts";
import { useSession } from "../session/session.ts";
import { Facts } from "../ui/facts.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";

export function QuotaPage() {
  const quota = useApi("GET /api/quota");
  const { requestsPerMinute } = useSession().workspace;
  return (
    <Panel
      title="Monthly quota"
      description="When it is used up, agents go on with whole results. Replays and expands keep working."
    >
      <QueryState query={quota} height={200}>
        {({ used, limit, projected, resetsAt, runsOutAt }) => {
          const share = (tokens: number) => (limit === 0 ? 1 : tokens / limit);
          const width = (tokens: number) => ({ width: `${Math.min(1, share(tokens)) * 100}%` });
          return (
            <div className="grid gap-4 px-5 pb-5">
              <p className="text-muted">
                <strong className="text-3xl font-semibold tracking-tight text-ink">
                  {formatExact(used)}
                </strong>{" "}
                of {plural(limit, "token")}
              </p>
              <div aria-hidden className="grid h-2.5 overflow-hidden rounded-full bg-sunken *:col-1 *:row-1">
                <div className={runsOutAt ? "bg-loss-fill" : "bg-edge"} style={width(projected)} />
                <div className="bg-ink" style={width(used)} />
              </div>
              <p className={runsOutAt || used >= limit ? "font-medium text-loss" : undefined}>
                {forecast(used >= limit, runsOutAt)}
              </p>
              <Facts
                facts={{
                  Used: formatPercent(share(used)),
                  "Forecast for the month": `${formatExact(projected)} (${formatPercent(share(projected))})`,
                  Resets: formatDayAndTime(resetsAt),
                  "Rate limit of each key": `${plural(requestsPerMinute, "request")} a minute`,
                }}
              />
            </div>
          );
        }}
      </QueryState>
    </Panel>
  );
}

function forecast(isUsedUp: boolean, runsOutAt: string | null): string {
  if (isUsedUp) return "The quota is used up. The server's operator can raise it.";
  return `At the last seven days' pace, the quota ${runsOutAt ? `runs out on ${formatDayAndTime(runsOutAt)}` : "lasts the month"}.`;
}
