import { type Checkpoint, compact } from "@keepline/runtime/compact";
import type { FormatName } from "@keepline/runtime/messages";

/** Runs in a worker, which has no database: the turns that `ref` is to open go back to be stored. */
export async function planCompaction(input: {
  messages: unknown[];
  format: FormatName;
  budget: number;
  checkpoint: Checkpoint | undefined;
  ref: string;
}) {
  const { messages, ref, ...options } = input;
  let replaced = "";
  const store = async (text: string) => {
    replaced = text;
    return ref;
  };
  const { status, checkpoint, tokensBefore } = await compact(messages, { ...options, store });
  return status === "compacted" && checkpoint ? { checkpoint, replaced, tokensBefore } : undefined;
}
