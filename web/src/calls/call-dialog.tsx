import type { Call } from "@keepline/core/contracts";
import { useQuery } from "@tanstack/react-query";
import { ChevronDown, ChevronUp } from "lucide-react";
import { apiQuery } from "../api/hooks.ts";
import { setSearch, useSearch } from "../navigation/search.ts";
import { displayName } from "../savings/dimensions.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { useKeyDown } from "../ui/use-key-down.ts";
import { CallDetail } from "./call-detail.tsx";
import { callLinkId } from "./calls-table.tsx";

/** The call that the address names, over its list. `j` and `k` step through the list, and `j` opens the first. */
export function CallDialog({ calls, onReachEnd }: { calls: Call[]; onReachEnd: () => void }) {
  const { call: id } = useSearch();
  const detail = useQuery({ ...apiQuery("GET /api/calls/:id", { param: id }), enabled: id !== undefined });
  const index = calls.findIndex((call) => call.id === id);

  function step(by: 1 | -1) {
    const next = calls[index + by];
    if (next) setSearch({ call: next.id }, { replace: id !== undefined });
    if (index + by >= calls.length - 1) onReachEnd();
  }

  useKeyDown((event) => {
    const isTyping =
      event.target instanceof Element && event.target.matches("input:not([type=radio]), textarea, select");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "j") step(1);
    if (event.key === "k") step(-1);
  });

  if (id === undefined) return null;
  const tool = (calls[index] ?? detail.data?.call)?.tool;
  return (
    <Dialog
      title={tool === undefined ? "Call" : displayName("tool", tool)}
      placement="right"
      onClose={() => {
        setSearch({ call: undefined });
        document.getElementById(callLinkId(id))?.focus();
      }}
      actions={
        <>
          <Button
            variant="quiet"
            aria-label="Newer call"
            aria-keyshortcuts="k"
            title="Newer call (k)"
            onClick={() => step(-1)}
          >
            <ChevronUp />
          </Button>
          <Button
            variant="quiet"
            aria-label="Older call"
            aria-keyshortcuts="j"
            title="Older call (j)"
            onClick={() => step(1)}
          >
            <ChevronDown />
          </Button>
        </>
      }
    >
      <QueryState query={detail} height={560}>
        {(data) => <CallDetail key={id} {...data} />}
      </QueryState>
    </Dialog>
  );
}
