import { type ShrinkInput, shrink } from "@keepline/core";
import { createRef, type View } from "@keepline/core/protocol";
import type { KeyCaller } from "../keys/key-cache.ts";
import { refuseOverQuota } from "../limits/quota.ts";
import { tasks } from "../pool/tasks.ts";
import type { Services } from "../services.ts";

/** Reading this many characters takes less time than a trip to a worker. */
export const SMALL_LENGTH = 2000;

const lengthOf = (texts: string[]) => texts.reduce((sum, text) => sum + text.length, 0);

export async function countInput(
  { pool }: Services,
  workspaceId: string,
  texts: string[],
  signal?: AbortSignal,
) {
  if (lengthOf(texts) <= SMALL_LENGTH) return tasks.countTokens(texts);
  return pool.run(workspaceId, "countTokens", texts, { signal });
}

/** Making a reference takes longer than passing a small output, so that is tried under one that is never shown. */
const TRIAL_REF = createRef();

/** Most small outputs pass whole, which needs no model and so no worker. */
export async function runEngine(
  { pool }: Services,
  workspaceId: string,
  input: Omit<ShrinkInput, "ref"> & { ref?: string },
  signal?: AbortSignal,
): Promise<View> {
  if (input.output.length <= SMALL_LENGTH) {
    const trial = await shrink({ ...input, ref: TRIAL_REF });
    if (trial.mode === "full") return trial;
  }
  return pool.run(workspaceId, "shrink", { ...input, ref: input.ref ?? createRef() }, { signal });
}

/** Spares the engine work that the quota will not pay for. Far from the limit it costs nothing. */
export async function refuseUnaffordable(
  services: Services,
  caller: KeyCaller,
  texts: string[],
  signal?: AbortSignal,
) {
  if (!refuseOverQuota(caller, caller.usage, lengthOf(texts))) return;
  const refusal = refuseOverQuota(
    caller,
    caller.usage,
    await countInput(services, caller.workspace.id, texts, signal),
  );
  if (refusal) throw refusal;
}
