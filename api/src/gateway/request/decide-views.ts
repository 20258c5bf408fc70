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
  { results, replays, noteAt, end, heldName }: History,
  { addsToolMidway }: { addsToolMidway: boolean },
) {
  const due = results.filter(({ key, isNew }) => !replays.has(key) && (isNew || noteAt(key, SLOTS.decided)));
  const hadExpired = due.some(({ isNew }) => !isNew);
  const isRewritten = hadExpired || addsToolMidway;
  // Noted first: views that outlived a crash without this note would void the thinking unnoticed.
  if (isRewritten) await writeNotes(exchange, [{ key: end, slot: SLOTS.rewritten }]);

  // A history that the provider holds shows no earlier calls, so there the conversation's id finds the repeats.
  const firstKeys = heldName === undefined ? findFirstKeys(due, results) : undefined;
  const decide = async (result: KeyedResult) => {
    const view = await decideResult(exchange, context, { ...result, repeatKey: firstKeys?.get(result) });
    return [result.key, view] as const;
  };
  const notes = due.map(({ key }) => ({ key, slot: SLOTS.decided }));
  const [decided] = await Promise.all([Promise.all(due.map(decide)), writeNotes(exchange, notes)]);
  return { views: new Map([...replays, ...decided]), hadExpired, isRewritten };
}

/** For each due result, the key of the first with the same call and text. The same call in a fork is no repeat. */
function findFirstKeys(due: KeyedResult[], results: KeyedResult[]): Map<KeyedResult, string> {
  const lengths = new Set(due.map(({ text }) => text.length));
  const firstByKind = new Map<string, string>();
  return new Map(
    results
      .filter(({ text }) => lengths.has(text.length))
      .map((result) => {
        const kind = hash([result.call?.name, result.call?.args], result.text);
        const first = firstByKind.get(kind) ?? result.key;
        firstByKind.set(kind, first);
        return [result, first];
      }),
  );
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
