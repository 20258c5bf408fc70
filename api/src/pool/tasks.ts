import { countTokens, type EngineOptions, expand, score, shrink } from "@keepline/core";
import { totalTokens } from "@keepline/runtime/compact";
import { planCompaction } from "../gateway/request/plan-compaction.ts";
import { layerTasks } from "../layers/tasks.ts";

type Input<Task extends (...args: never) => unknown, Index extends number = 0> = Parameters<Task>[Index];

/** What a worker can do. Inputs and results cross between processes, so they are plain data. */
export const tasks = {
  shrink,
  score,
  planCompaction,
  countMessages: totalTokens,
  ...layerTasks,
  countTokens: (texts: string[]) => texts.reduce((sum, text) => sum + countTokens(text), 0),
  async expand(input: { original: string; query: Input<typeof expand, 1> }, options: EngineOptions) {
    const expansion = await expand(input.original, input.query, options);
    return { ...expansion, tokens: countTokens(expansion.text) };
  },
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Input<(typeof tasks)[Name]>;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
