import {
  expandContract,
  playgroundExpandContract,
  playgroundShrinkContract,
  replayContract,
  scoreContract,
  shrinkContract,
} from "@keepline/core/contracts";
import { callerSignal } from "../http/caller-signal.ts";
import { implement } from "../http/implement.ts";
import { ATTEMPTS, limitAttempts } from "../limits/limit-attempts.ts";
import type { MemberCaller } from "../members/find-member.ts";
import type { Services } from "../services.ts";
import { findReplays } from "../storage/views.ts";
import { refuseSuspended } from "../workspaces/workspace.ts";
import { runEngine } from "./engine.ts";
import { expandResult, readExpansion } from "./expand-result.ts";
import { scoreSections } from "./score-sections.ts";
import { shrinkResult } from "./shrink-result.ts";

export const shrinkRoutes = [
  implement(shrinkContract, ({ c, services, caller, body }) =>
    shrinkResult(services, caller, body, callerSignal(c)),
  ),
  implement(expandContract, ({ c, services, caller, body }) =>
    expandResult(services, caller, body, callerSignal(c)),
  ),
  implement(scoreContract, ({ c, services, caller, body }) =>
    scoreSections(services, caller, body, callerSignal(c)),
  ),

  implement(replayContract, async ({ services, caller, params: { replayKey } }) => {
    const replay = (await findReplays(services, caller.workspace.id, [replayKey])).get(replayKey);
    return { view: replay?.text === undefined ? null : { ...replay, text: replay.text } };
  }),

  implement(playgroundShrinkContract, async ({ c, services, caller, body }) => {
    await admitToPlayground(services, caller);
    const startedAt = performance.now();
    const view = await runEngine(services, caller.workspace.id, body, callerSignal(c));
    return { ...view, latencyMs: performance.now() - startedAt };
  }),

  implement(playgroundExpandContract, async ({ c, services, caller, body: { output, ...query } }) => {
    await admitToPlayground(services, caller);
    return readExpansion(services, caller.workspace.id, { original: output, query }, callerSignal(c));
  }),
];

/** The playground is free, so it has a limit of its own. */
function admitToPlayground(services: Services, { workspace }: MemberCaller): Promise<void> {
  refuseSuspended(workspace);
  return limitAttempts(services, ATTEMPTS.playground(workspace.id));
}
