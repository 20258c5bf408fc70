import { createRef, REF_PATTERN } from "@keepline/core/protocol";
import { applyCheckpoint, type Checkpoint, hashPrefix } from "@keepline/runtime/compact";
import { isDatabaseDown } from "../../db/is-database-down.ts";
import { ApiError } from "../../errors.ts";
import { prepareOriginal } from "../../storage/originals.ts";
import { isStale, renewUse } from "../../storage/renew-use.ts";
import type { Exchange } from "../exchange.ts";
import { readNoteText, SLOTS, writeNotes } from "../history/notes.ts";
import type { History } from "../history/read-history.ts";

/**
 * The client resends its whole history, so each compaction is noted and applied to every later request, with or
 * without the header. The prefix changes only when the budget is passed again.
 */
export async function compactHistory(
  exchange: Exchange,
  history: History,
  messages: unknown[],
  mayCompact: boolean,
) {
  const { format } = exchange.dialect;
  const checkpoint = await findCheckpoint(exchange, history, messages);
  const current = checkpoint ? applyCheckpoint(format, messages, checkpoint) : messages;
  const fresh = mayCompact
    ? await compactAnew(exchange, history, { messages, checkpoint, current })
    : undefined;
  return {
    messages: fresh ? applyCheckpoint(format, messages, fresh) : current,
    isCompactedNow: fresh !== undefined,
  };
}

async function findCheckpoint(
  { services, caller }: Exchange,
  { points, noteAt }: History,
  messages: unknown[],
) {
  const note = noteAt(
    points.findLast((point) => noteAt(point, SLOTS.checkpoint)),
    SLOTS.checkpoint,
  );
  const text = note && (await readNoteText(note));
  if (!note || text === undefined) return undefined;
  // The summary's references stay in use for as long as it does.
  const refs = text.match(new RegExp(REF_PATTERN, "g")) ?? [];
  if (isStale(note)) await renewUse(services.db, caller.workspace.id, { refs });
  const checkpoint: Checkpoint = JSON.parse(text);
  return checkpoint.hash === (await hashPrefix(messages, checkpoint.cut)) ? checkpoint : undefined;
}

/** Under overload, a rate limit or a used-up quota, the history goes on as it was. */
async function compactAnew(
  exchange: Exchange,
  history: History,
  { messages, checkpoint, current }: { messages: unknown[]; checkpoint?: Checkpoint; current: unknown[] },
) {
  const { services, caller, dialect, scope, mode, compactTokens: budget, isOverRate, signal } = exchange;
  if (budget === undefined || mode !== "trim" || isOverRate) return undefined;
  const workspaceId = caller.workspace.id;
  const ref = createRef();
  try {
    // Most requests fit, and for those the worker needs no copy of what has been compacted away.
    if ((await services.pool.run(workspaceId, "countMessages", current, { signal })) <= budget)
      return undefined;
    const input = { messages, format: dialect.format.name, budget, checkpoint, ref };
    const planned = await services.pool.run(workspaceId, "planCompaction", input, { signal });
    if (!planned) return undefined;
    const original = await prepareOriginal(services, workspaceId, {
      ref,
      scope,
      output: planned.replaced,
      text: "",
      kept: [],
    });
    await services.settle(caller, { tokens: planned.tokensBefore, original });
    await writeNotes(exchange, [
      { key: history.end, slot: SLOTS.checkpoint, text: JSON.stringify(planned.checkpoint) },
    ]);
    return planned.checkpoint;
  } catch (error) {
    if (signal.aborted || isDatabaseDown(error)) throw error;
    if (!(error instanceof ApiError))
      services.logger.error({ error }, "compacting a history for the gateway failed");
    return undefined;
  }
}
