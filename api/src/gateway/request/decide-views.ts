import type { Exchange } from "../exchange.ts";
import { hash, type KeyedResult } from "../history/keys.ts";
import { SLOTS, writeNotes } from "../history/notes.ts";
import type { History } from "../history/read-history.ts";
import { decideResult, type ResultContext } from "./decide-result.ts";

/**
 * Decides the results that are new or whose views have expired, and gives all the history's views by key.
 * An old result that the gateway never saw has none: the model has read it whole, so it stays whole.
 */
export async function decideViews(
  exchange: Exchange,
  context: ResultContext,
  { results, replays, noteAt, end }: History,
  { addsToolMidway }: { addsToolMidway: boolean },
) {
  const due = results.filter(({ key, isNew }) => !replays.has(key) && (isNew || noteAt(key, SLOTS.decided)));
  const hadExpired = due.some(({ isNew }) => !isNew);
  const isRewritten = hadExpired || addsToolMidway;
  // Noted first: views that outlived a crash without this note would void the thinking unnoticed.
  if (isRewritten) await writeNotes(exchange, [{ key: end, slot: SLOTS.rewritten }]);

  const notes = due.map(({ key }) => ({ key, slot: SLOTS.decided }));
  const [decided] = await Promise.all([
    Promise.all(
      due.map(async (result) => [result.key, await decideResult(exchange, context, result)] as const),
    ),
    writeNotes(exchange, notes),
  ]);
  return { views: new Map([...replays, ...decided]), hadExpired, isRewritten };
}

/** These go under keys of their own, so that a run in shadow mode and a real one never replay each other. */
export async function shadowResults(
  exchange: Exchange,
  context: ResultContext,
  results: KeyedResult[],
): Promise<void> {
  const shadowed = results
    .filter(({ isNew }) => isNew)
    .map((result) => ({ ...result, key: hash(["shadow", result.key]) }));
  await Promise.all(shadowed.map((result) => decideResult(exchange, context, result)));
}
