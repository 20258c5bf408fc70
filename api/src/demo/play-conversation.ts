import { countTokens } from "@keepline/core";
import { type ExpandQuery, expandTool, type RequestEvent, type View } from "@keepline/core/protocol";
import { createId } from "../ids.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { recordMiss } from "../ledger/record.ts";
import type { Services } from "../services.ts";
import { decide } from "../shrink/decide.ts";
import { readExpansion } from "../shrink/expand-result.ts";
import { prepareOriginal } from "../storage/originals.ts";
import type { DemoAgent, Task } from "./agents.ts";
import type { Dice } from "./dice.ts";

const SYSTEM_TOKENS = 6000;
const REPLY_TOKENS = 180;
const STEP_MS = 4000;

export interface Stage {
  services: Services;
  caller: KeyCaller;
  dice: Dice;
  samples: Map<string, string>;
  /** Calls from before it are not charged to this month's quota. */
  monthStart: number;
}

/** Plays one conversation as if it had begun at some past time. The cuts and expands are real; the model is not. */
export async function playConversation(stage: Stage, agent: DemoAgent, startedAt: number): Promise<void> {
  const { services, caller, dice } = stage;
  const names = { conversationId: createId("demo"), agent: agent.name, model: agent.model };
  const definitionTokens = agent.shadow ? 0 : countTokens(JSON.stringify(expandTool));
  let [at, cachedTokens] = [startedAt, 0];
  const tick = () => (at += STEP_MS);

  function askModel(newTokens: number): void {
    const usage = {
      inputTokens: 0,
      cacheReadTokens: cachedTokens,
      cacheWriteTokens: newTokens,
      outputTokens: REPLY_TOKENS,
    };
    const request: Omit<RequestEvent, "id"> = {
      type: "request",
      at: tick(),
      ...names,
      usage,
      definitionTokens,
    };
    services.ledger.queue(caller, request);
    cachedTokens += newTokens;
  }

  askModel(SYSTEM_TOKENS + definitionTokens);
  for (const task of agent.tasks) {
    const output = "text" in task.output ? task.output.text : (stage.samples.get(task.output.sample) ?? "");
    const view = await shrinkAt(stage, tick(), task, { ...names, output });
    askModel(REPLY_TOKENS + view.tokensAfter);
    if (task.miss && dice.fraction() < task.miss.chance) {
      let query: ExpandQuery | undefined = view.ref ? task.miss.query : undefined;
      while (query) {
        const { tokens, nextPage } = await expandAt(stage, tick(), { output, view, query });
        askModel(REPLY_TOKENS + tokens);
        query = query.page && nextPage ? { page: nextPage } : undefined;
      }
    }
    for (let left = dice.below(2 * agent.requestsPerTask); left > 0; left--) askModel(REPLY_TOKENS);
  }
}

async function shrinkAt(
  { services, caller, dice, monthStart }: Stage,
  at: number,
  { tool, args, intents }: Task,
  call: { output: string; conversationId: string; agent: string; model: string },
): Promise<View> {
  const request = {
    ...call,
    tool,
    args,
    intent: intents[dice.below(intents.length)],
    scorer: "fast",
  } as const;
  const startedAt = performance.now();
  const { view, shadowTokens } = await decide(services, caller, request, {});
  const { ref, text, kept, tokensBefore } = view;
  const { output, intent } = request;
  const original = ref
    ? await prepareOriginal(services, caller.workspace.id, { ref, output, intent, args, text, kept })
    : undefined;
  const latencyMs = performance.now() - startedAt;
  await services.settle(caller, {
    tokens: at < monthStart ? 0 : tokensBefore,
    original,
    call: {
      ...request,
      ...view,
      shadowTokens,
      at,
      latencyMs,
      keyId: caller.key.id,
      chargedTokens: tokensBefore,
    },
  });
  return view;
}

async function expandAt(
  { services, caller }: Stage,
  at: number,
  { output, view: { ref = "", kept }, query }: { output: string; view: View; query: ExpandQuery },
) {
  const workspaceId = caller.workspace.id;
  const expansion = await readExpansion(services, workspaceId, {
    original: output,
    query: { ...query, ref, seen: kept },
  });
  await recordMiss(services.db, workspaceId, {
    at,
    keyId: caller.key.id,
    ref,
    tokens: expansion.tokens,
    query,
  });
  return expansion;
}
