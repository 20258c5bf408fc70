import type { CacheBreak } from "@keepline/core/protocol";
import { asString, type JsonObject, replaceResults } from "@keepline/runtime/messages";
import type { Exchange } from "../exchange.ts";
import { hasThinking } from "../history/hidden-turns.ts";
import { renewNotes, SLOTS, writeNotes } from "../history/notes.ts";
import { type History, readHistory } from "../history/read-history.ts";
import { rebuildHistory } from "../history/rebuild-history.ts";
import { compactHistory } from "./compact-history.ts";
import type { ResultContext } from "./decide-result.ts";
import { decideViews, shadowResults } from "./decide-views.ts";
import { rewriteBody } from "./rewrite-body.ts";
import { findStanding } from "./standing.ts";
import { canExpand, chooseTooling, permitsExpand, readTools, type Tooling } from "./tooling.ts";
import { withdrawDecisions } from "./withdraw-decisions.ts";

/** What goes upstream in a request's first round. */
export interface Plan {
  /** The client's own object, if nothing is to change. */
  body: JsonObject;
  history: History;
  /** Missing in a conversation that the gateway leaves alone. */
  tooling?: Tooling;
  cacheBreak?: CacheBreak;
  /**
   * Before a result is decided, nothing says whether the history's thinking was signed with `expand` among the tools.
   * This is the other guess, to try where the provider refuses that thinking, and to `keep` if it is right.
   */
  otherwise?: { plan: Plan; keep(): Promise<void> };
}

/** A `preview` shows the history as the model has seen it, and decides nothing new. */
export async function planRequest(
  exchange: Exchange,
  body: JsonObject,
  { preview = false } = {},
): Promise<Plan> {
  const { dialect, mode, compactTokens } = exchange;
  const history = await readHistory(exchange, body);
  const { results, replays, conversationId } = history;
  const standing = findStanding(exchange, history, body);
  const compacts = compactTokens !== undefined && history.heldName === undefined;
  const context = readContext(exchange, history, body, !preview && (results.length > 0 || compacts));
  const { tooling } = context;

  const mayBegin = mode === "trim" && (standing === "opening" || tooling.clientExpands || compacts);
  if (standing !== "known" && !mayBegin) {
    if (mode === "shadow" && !preview) await shadowResults(exchange, context, results);
    const isInDoubt =
      standing === "opening" &&
      tooling.hiddenTool !== undefined &&
      hasThinking(dialect.format, history.messages);
    if (!isInDoubt) return { body, history };
    const plan = { body: rewriteBody(dialect, history, body, history.messages, tooling), history, tooling };
    const keep = () => writeNotes(exchange, [{ key: history.end, slot: SLOTS.declared }]);
    return { body, history, otherwise: { plan, keep } };
  }

  const addsTool = standing !== "known" && tooling.hiddenTool !== undefined;
  const { views, hadExpired, isRewritten } = preview
    ? { views: replays, hadExpired: false, isRewritten: false }
    : await decideViews(exchange, context, history, { addsToolMidway: addsTool && standing === "midway" });
  const edits = results.map((result) => [result, views.get(result.key)?.text ?? result.text] as const);
  const rebuilt = await rebuildHistory(
    exchange,
    history,
    replaceResults(history.messages, edits),
    isRewritten,
  );
  const [{ messages, isCompactedNow }] = await Promise.all([
    compactHistory(exchange, history, rebuilt.messages, compacts && !preview && canExpand(tooling)),
    renewNotes(exchange, history.notes, rebuilt.restored),
  ]);

  const plan: Plan = { body: rewriteBody(dialect, history, body, messages, tooling), history, tooling };
  if (isCompactedNow) plan.cacheBreak = "compaction";
  if (hadExpired) plan.cacheBreak = "expired";
  if (addsTool && hasThinking(dialect.format, messages)) {
    plan.otherwise = {
      plan: { body, history },
      keep: () => withdrawDecisions(exchange, conversationId, views),
    };
  }
  return plan;
}

function readContext(
  { dialect }: Exchange,
  history: History,
  body: JsonObject,
  needsExpand: boolean,
): ResultContext {
  const tools = readTools(dialect, body);
  const tooling = dialect.takesTools(body)
    ? chooseTooling(tools, { mayAnswer: dialect.allowsRounds(body), needsExpand })
    : (history.held?.tooling ?? {});
  return {
    conversationId: history.conversationId,
    model: asString(body.model) || undefined,
    schemaTools: new Set(tools.filter((tool) => tool.hasOutputSchema).map(({ name }) => name)),
    tooling,
    mayExpand: canExpand(tooling) && permitsExpand(dialect, body),
  };
}
