import type { View } from "@keepline/core/protocol";
import { putIfAbsent } from "../stores/put-if-absent.ts";
import type { Store } from "../stores/store.ts";
import { decodeText, encodeText } from "../stores/text-codec.ts";
import { beforeDeadline } from "./deadline.ts";
import { wholeView } from "./whole-view.ts";

/** A view without its text where that is the output, which whoever asks for a replay has at hand. */
export type Decision = Omit<View, "text"> & { text?: string };

/** One result, by its replay key. */
export interface KeyedResult {
  key: string;
  output: string;
}

export function toDecision(view: View, output: string): Decision {
  return { ...view, text: view.text === output ? undefined : view.text };
}

export function toView(decision: Decision, output: string): View {
  return { ...decision, text: decision.text ?? output };
}

export async function loadDecision(store: Store, { key, output }: KeyedResult): Promise<View | undefined> {
  const bytes = await store.get(pathOf(key));
  return bytes && toView(JSON.parse(decodeText(bytes)), output);
}

/**
 * Records a view unless another process was first, and resolves to the one that stands.
 * When this rejects, the caller must pass the output whole.
 */
export async function saveDecision(
  store: Store,
  result: KeyedResult,
  view: View,
  deadline: number,
): Promise<View> {
  const path = pathOf(result.key);
  const encode = (seen: View) => encodeText(JSON.stringify(toDecision(seen, result.output)));
  const writing = putIfAbsent(store, path, encode(view));
  try {
    return await beforeDeadline(deadline, async () =>
      (await writing) ? view : ((await loadDecision(store, result)) ?? view),
    );
  } catch (error) {
    // A write that lands late would replay a view that the model never saw.
    const correct = () =>
      store.put(path, encode(wholeView(result.output, "store_failed", view.tokensBefore)));
    writing.then(correct, correct).catch(() => {});
    throw error;
  }
}

function pathOf(key: string): string {
  return `decisions/${key}`;
}
