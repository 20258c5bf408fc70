import { SCORERS } from "@keepline/core/protocol";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../api/client.ts";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Field } from "../ui/field.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";
import { Segmented } from "../ui/segmented.tsx";
import { PANE_HEIGHT } from "../viewer/pane.tsx";
import { BudgetSlider } from "./budget-slider.tsx";
import type { Draft } from "./draft.ts";
import { EXAMPLE } from "./example.ts";
import { OutputInput } from "./output-input.tsx";
import { Result } from "./result.tsx";
import { useDebounced } from "./use-debounced.ts";

const SCORER_OPTIONS = SCORERS.map((scorer) => ({ value: scorer, label: scorer }));

export function Workbench({ initial = { output: "", intent: "" } }: { initial?: Draft }) {
  // The revision stands for the draft in the query key, which would otherwise hash megabytes on each render.
  const [edited, setEdited] = useState(() => ({ draft: initial, revision: Math.random() }));
  const edit = (change: Partial<Draft>) =>
    setEdited(({ draft }) => ({ draft: { ...draft, ...change }, revision: Math.random() }));
  const settled = useDebounced(edited, 200);
  const { draft } = edited;

  const result = useQuery({
    queryKey: ["playground", settled.revision],
    async queryFn({ signal }) {
      const { output } = settled.draft;
      return output === ""
        ? null
        : { output, view: await api("POST /api/playground/shrink", { body: settled.draft }, signal) };
    },
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
  });

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="card grid gap-5 p-5 md:grid-cols-[3fr_2fr]">
        <OutputInput value={draft.output} onChange={(output) => edit({ output })} />
        <div className="grid content-start gap-4">
          <Field
            label="Intent"
            placeholder="What does the agent want from it?"
            value={draft.intent}
            onChange={(event) => edit({ intent: event.target.value })}
          />
          <BudgetSlider value={draft.budget} onChange={(budget) => edit({ budget })} />
          <div className="grid gap-1.5">
            <p className="font-medium">Scorer</p>
            <Segmented
              label="Scorer"
              options={SCORER_OPTIONS}
              value={draft.scorer ?? "balanced"}
              onChange={(scorer) => edit({ scorer })}
            />
          </div>
        </div>
      </div>
      <Panel
        title="Result"
        actions={
          <p role="status" className="text-muted">
            {result.isFetching && draft.output && "Shrinking…"}
          </p>
        }
      >
        <QueryState
          query={result}
          height={PANE_HEIGHT}
          empty={(data) =>
            data === null && (
              <Empty
                title="Nothing to shrink yet"
                action={<Button onClick={() => edit(EXAMPLE)}>Try an example</Button>}
              >
                Paste a tool's output above. The view changes as you type.
              </Empty>
            )
          }
        >
          {(data) => data && <Result {...data} />}
        </QueryState>
      </Panel>
    </div>
  );
}
