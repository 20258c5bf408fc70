import { type KeyboardEvent, useId, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { toQueryString } from "../navigation/query-string.ts";
import { keepRange, useSearch } from "../navigation/search.ts";
import { displayName } from "../savings/dimensions.ts";
import { useNames } from "../savings/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Empty } from "../ui/empty.tsx";
import { QueryState } from "../ui/query-state.tsx";

const MAX_MATCHES = 8;

export function AgentFinder({ onClose }: { onClose: () => void }) {
  const names = useNames();
  const search = useSearch();
  const listId = useId();
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);

  const matches = (names.data?.agents ?? [])
    .filter((agent) => displayName("agent", agent).toLowerCase().includes(typed.toLowerCase()))
    .slice(0, MAX_MATCHES);

  function open(agent: string | undefined) {
    if (agent === undefined) return;
    navigate(`/agents${toQueryString({ ...keepRange(search), agent })}`);
    scrollTo(0, 0);
    onClose();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter") open(matches[active]);
    else if (event.key === "ArrowDown") setActive(Math.min(active + 1, matches.length - 1));
    else if (event.key === "ArrowUp") setActive(Math.max(active - 1, 0));
    else return;
    event.preventDefault();
  }

  return (
    <Dialog title="Find an agent" onClose={onClose}>
      <input
        role="combobox"
        aria-label="Agent name"
        aria-expanded={matches.length > 0}
        aria-controls={listId}
        aria-activedescendant={matches.length > 0 ? `${listId}-${active}` : undefined}
        placeholder="Type a name"
        className="control mb-3 w-full"
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <QueryState
        query={names}
        height={96}
        empty={() => matches.length === 0 && <Empty title="No agent matches" />}
      >
        {() => (
          <div id={listId} role="listbox" aria-label="Agents">
            {matches.map((agent, index) => (
              <button
                key={agent}
                id={`${listId}-${index}`}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                className="block w-full truncate rounded-lg px-3 py-2 text-left hover:bg-sunken aria-selected:bg-marker-wash"
                onClick={() => open(agent)}
              >
                {displayName("agent", agent)}
              </button>
            ))}
          </div>
        )}
      </QueryState>
    </Dialog>
  );
}
