import type { EngineOptions } from "@keepline/core";
import { createRef } from "@keepline/core/protocol";
import { beforeDeadline } from "@keepline/runtime/replay";
import type { Engine } from "../client/engine.ts";

/** A function is called once, with the first result that needs the engine. */
export type EngineSource = EngineOptions | (() => Promise<EngineOptions>);

/** The engine in this process. Its tokenizer is slow to load, so it loads with the first large result. */
export function localEngine(
  source: EngineSource = {},
  { room }: { room?: number } = {},
): Engine & { load(): Promise<unknown> } {
  let loading: Promise<[typeof import("./core.ts"), EngineOptions]> | undefined;
  const load = () =>
    (loading ??= Promise.all([import("./core.ts"), typeof source === "function" ? source() : source]));

  return {
    load,
    shrink: ({ output, tool, args, intent, budget, scorer = "fast", clientLimitTokens }, deadline) =>
      beforeDeadline(deadline, async () => {
        const [{ shrink }, options] = await load();
        return shrink(
          { ref: createRef(), output, tool, args, intent, budget, scorer, clientLimitTokens, room },
          options,
        );
      }),
    expand: ({ output = "", ...query }, deadline) =>
      beforeDeadline(deadline, async () => {
        const [{ expand }, options] = await load();
        return expand(output, query, options);
      }),
  };
}
