import type { View } from "@keepline/core/protocol";
import { beforeDeadline, type KeyedResult, loadDecision } from "@keepline/runtime/replay";
import { type Context, SIDE_SHARE } from "./context.ts";
import { engineError, storeError } from "./faults.ts";

/** The store's decision. When the store cannot say, the server may still know. */
export async function recall(context: Context, result: KeyedResult): Promise<View | undefined> {
  const { store, timeoutMs } = context;
  if (!store) return undefined;
  const deadline = performance.now() + timeoutMs * SIDE_SHARE;
  try {
    return await beforeDeadline(deadline, () => loadDecision(store, result));
  } catch (error) {
    context.reportError(storeError(error));
    return findReplay(context, result.key, performance.now() + timeoutMs * SIDE_SHARE);
  }
}

export async function findReplay(context: Context, key: string, deadline: number): Promise<View | undefined> {
  try {
    return await context.engine.findReplay?.(key, deadline);
  } catch (error) {
    context.reportError(engineError(error));
    return undefined;
  }
}
