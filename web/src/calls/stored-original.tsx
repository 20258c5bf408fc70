import type { KeptRange } from "@keepline/core/protocol";
import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { apiUrl } from "../api/client.ts";
import { buttonClass } from "../ui/button.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { OriginalPane } from "../viewer/original-pane.tsx";
import { PANE_HEIGHT } from "../viewer/pane.tsx";
import { originalQuery } from "./original-query.ts";

export function StoredOriginal({ callId, kept }: { callId: string; kept: KeptRange[] }) {
  const original = useQuery(originalQuery(callId));
  const download = (
    <a
      href={apiUrl("GET /api/calls/:id/original", { param: callId })}
      download
      aria-label="Download original"
      className={buttonClass("quiet")}
    >
      <Download />
    </a>
  );
  return (
    <QueryState query={original} height={PANE_HEIGHT}>
      {(text) => <OriginalPane text={text} kept={kept} actions={download} />}
    </QueryState>
  );
}
