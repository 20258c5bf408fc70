import type { KeyCaller } from "../keys/key-cache.ts";
import type { TaskInput } from "../pool/tasks.ts";
import type { Services } from "../services.ts";
import { countInput, refuseUnaffordable } from "./engine.ts";

/** Scores sections for an intent, and charges their tokens. */
export async function scoreSections(
  services: Services,
  caller: KeyCaller,
  request: TaskInput<"score">,
  signal?: AbortSignal,
) {
  const { intent, scorer } = request;
  const sections = [...request.sections];
  await refuseUnaffordable(services, caller, sections, signal);
  const [scored, tokens] = await Promise.all([
    services.pool.run(caller.workspace.id, "score", { intent, sections, scorer }, { signal }),
    countInput(services, caller.workspace.id, sections, signal),
  ]);
  signal?.throwIfAborted();
  await services.settle(caller, { tokens });
  return scored;
}
