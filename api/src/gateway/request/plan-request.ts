import type { CacheBreak } from "@keepline/core/protocol";
import {
  asArray,
  asString,
  expandDefinition,
  type JsonObject,
  replaceResults,
} from "@keepline/runtime/messages";
import type { Exchange } from "../exchange.ts";
import { hasThinking } from "../history/hidden-turns.ts";
import { hash, type KeyedResult } from "../history/keys.ts";
import { renewNotes, SLOTS, writeNotes } from "../history/notes.ts";
import { type History, readHistory } from "../history/read-history.ts";
import { rebuildHistory } from "../history/rebuild-history.ts";
import { compactHistory } from "./compact-history.ts";
import { decideResult, type ResultContext } from "./decide-result.ts";
import { findStanding } from "./standing.ts";
import { chooseTooling, readTools, type Tooling } from "./tooling.ts";
import { withdrawDecisions } from "./withdraw-decisions.ts";

/** What goes upstream in a request's first round. */
export interface Plan {
  /** The client's own object, if nothing is to change. */
  body: JsonObject;
  history: History;
  /** Missing in a conversation that the gateway leaves alone. */
  tooling?: Tooling;
  cacheBreak?: CacheBreak;
  /** Set where the history has thinking that may have been signed without `expand` in the tools. */
  withdraw?(): Promise<void>;
}

/** A `preview` shows the history as the model has seen it, and decides nothing new. */
export async function planRequest(
  exchange: Exchange,
  body: JsonObject,
  { preview = false } = {},
): Promise<Plan> {
  const { dialect, mode, compactTokens } = exchange;
  const history = await readHistory(exchange, body);
  const { results, replays, held, conversationId } = history;
  const standing = findStanding(exchange, history, body);
  const tools = readTools(dialect, body);
  const compacts = compactTokens !== undefined && history.heldName === undefined;
  const needsExpand = !preview && (results.length > 0 || compacts);
  const tooling = dialect.takesTools(body)
    ? chooseTooling(tools, { mayAnswer: dialect.allowsRounds(body), needsExpand })
    : (held?.tooling ?? {});
  const context: ResultContext = { conversationId, model: asString(body.model) || undefined, tools, tooling };

  const mayBegin = standing === "opening" || tooling.clientExpands || compacts;
  if (standing !== "known" && !(mode === "trim" && mayBegin)) {
    if (mode === "shadow" && !preview) await shadowResults(exchange, context, results);
    return { body, history };
  }

  const unreplayed = preview ? [] : results.filter(({ key }) => !replays.has(key));
  const hasExpired = ({ isNew, key }: KeyedResult) =>
    !isNew && history.noteAt(key, SLOTS.decided) !== undefined;
  const due = unreplayed.filter((result) => result.isNew || hasExpired(result));
  const isExpired = due.some(hasExpired);
  const isRewritten = isExpired || (standing === "midway" && tooling.hiddenTool !== undefined);
  // Noted first: views that outlived a crash without it would void the thinking unnoticed.
  if (isRewritten && !preview) await writeNotes(exchange, [{ key: history.end, slot: SLOTS.rewritten }]);

  const [decided] = await Promise.all([
    Promise.all(
      due.map(async (result) => [result.key, await decideResult(exchange, context, result)] as const),
    ),
    writeNotes(
      exchange,
      due.map(({ key }) => ({ key, slot: SLOTS.decided })),
    ),
  ]);
  const views = new Map([...replays, ...decided]);
  const viewed = replaceResults(
    history.messages,
    results.map((result) => [result, views.get(result.key)?.text ?? result.text]),
  );

  const rebuilt = await rebuildHistory(exchange, history, viewed, isRewritten);
  const mayCompact = compacts && !preview && Object.keys(tooling).length > 0;
  const [{ messages, isCompactedNow }] = await Promise.all([
    compactHistory(exchange, history, rebuilt.messages, mayCompact),
    renewNotes(exchange, history.notes, rebuilt.restored),
  ]);

  const mayVoidThinking =
    standing === "opening" && tooling.hiddenTool !== undefined && hasThinking(dialect.format, messages);
  return {
    body: rewriteBody(exchange, history, body, messages, tooling),
    history,
    tooling,
    cacheBreak: isExpired ? "expired" : isCompactedNow ? "compaction" : undefined,
    withdraw: mayVoidThinking ? () => withdrawDecisions(exchange, conversationId, views) : undefined,
  };
}

/** These go under keys of their own, so that a run in shadow mode and a real one never replay each other. */
function shadowResults(exchange: Exchange, context: ResultContext, results: KeyedResult[]) {
  const shadowed = results
    .filter(({ isNew }) => isNew)
    .map((result) => ({ ...result, key: hash(["shadow", result.key]) }));
  return Promise.all(shadowed.map((result) => decideResult(exchange, context, result)));
}

function rewriteBody(
  { dialect }: Exchange,
  history: History,
  body: JsonObject,
  messages: unknown[],
  { hiddenTool }: Tooling,
) {
  let rewritten = body;
  if (
    messages.length !== history.messages.length ||
    messages.some((message, index) => message !== history.messages[index])
  ) {
    rewritten = { ...rewritten, [dialect.historyField]: messages };
  }
  if (hiddenTool !== undefined && dialect.takesTools(body)) {
    rewritten = {
      ...rewritten,
      tools: [...asArray(body.tools), expandDefinition(dialect.format, { name: hiddenTool })],
    };
  }
  const name = history.held?.name;
  return dialect.held && name && name !== history.heldName
    ? dialect.held.redirect(rewritten, name)
    : rewritten;
}
