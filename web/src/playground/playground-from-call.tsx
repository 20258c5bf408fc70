import { useQuery } from "@tanstack/react-query";
import { useApi } from "../api/hooks.ts";
import { MISSING_TEXT } from "../calls/missing-text.ts";
import { originalQuery } from "../calls/original-query.ts";
import { Notice } from "../ui/notice.tsx";
import { QueryState } from "../ui/query-state.tsx";
import type { Draft } from "./draft.ts";
import { Workbench } from "./workbench.tsx";

const HEIGHT = 480;

export function PlaygroundFromCall({ callId }: { callId: string }) {
  const detail = useApi("GET /api/calls/:id", { param: callId });
  return (
    <QueryState query={detail} height={HEIGHT}>
      {({ call, text }) =>
        text.status === "stored" ? (
          <WithOriginal
            callId={callId}
            tool={call.tool}
            intent={text.intent ?? ""}
            args={text.args ?? undefined}
          />
        ) : (
          <div className="grid grid-cols-1 gap-4">
            <Notice>{MISSING_TEXT[text.status]}</Notice>
            <Workbench />
          </div>
        )
      }
    </QueryState>
  );
}

function WithOriginal({ callId, ...draft }: Omit<Draft, "output"> & { callId: string }) {
  const original = useQuery(originalQuery(callId));
  return (
    <QueryState query={original} height={HEIGHT}>
      {(output) => <Workbench initial={{ ...draft, output }} />}
    </QueryState>
  );
}
