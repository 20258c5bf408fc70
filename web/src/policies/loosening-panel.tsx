import type { Level } from "@keepline/core/contracts";
import { useState } from "react";
import { useApi } from "../api/hooks.ts";
import { formatDayAndTime } from "../format/dates.ts";
import { displayName } from "../savings/dimensions.ts";
import { Badge } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";

const LEVEL_NAMES: Record<Level, string> = {
  normal: "Usual size",
  roomy: "Twice the room",
  whole: "Passes whole",
};

const FIRST_CHANGES = 4;

export function LooseningPanel({ agent }: { agent?: string }) {
  const loosening = useApi("GET /api/loosening", { query: { agent } });
  const [showsAll, setShowsAll] = useState(false);

  const subject = (entry: { agent: string; tool: string }) => (
    <span className="font-medium">
      <bdi>{displayName("tool", entry.tool)}</bdi>
      {agent === undefined && (
        <span className="font-normal text-muted">
          {" "}
          of <bdi>{displayName("agent", entry.agent)}</bdi>
        </span>
      )}
    </span>
  );

  return (
    <Panel
      title="Loosened by Keepline"
      actions={
        (loosening.data?.changes.length ?? 0) > FIRST_CHANGES && (
          <Button onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : "Show earlier changes"}
          </Button>
        )
      }
      description="When expands cost more than its cuts save, a tool gets more room, then passes whole, then is tried again."
    >
      <QueryState
        query={loosening}
        height={100}
        empty={({ loosened, changes }) =>
          loosened.length + changes.length === 0 && <Empty title="Nothing has needed loosening" />
        }
      >
        {({ loosened, changes }) => (
          <ul className="wrap-anywhere *:grid *:gap-x-4 *:border-t *:px-5 *:py-3 sm:*:grid-cols-[8.5rem_1fr]">
            {loosened.map((entry) => (
              <li key={`${entry.agent}\n${entry.tool}`}>
                <span className="font-medium">Now</span>
                <p>
                  {subject(entry)} <Badge tone="marked">{LEVEL_NAMES[entry.level]}</Badge>{" "}
                  <span className="text-muted">until {formatDayAndTime(entry.retryAt)}</span>
                </p>
              </li>
            ))}
            {(showsAll ? changes : changes.slice(0, FIRST_CHANGES)).map((change) => (
              <li key={`${change.at}\n${change.agent}\n${change.tool}\n${change.to}`}>
                <span className="text-muted">{formatDayAndTime(change.at)}</span>
                <div>
                  {subject(change)}: {LEVEL_NAMES[change.from]} → {LEVEL_NAMES[change.to]}
                  <p className="text-xs/5 text-muted">{change.reason}</p>
                </div>
              </li>
            ))}
          </ul>
        )}
      </QueryState>
    </Panel>
  );
}
