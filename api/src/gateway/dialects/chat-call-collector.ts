import { asObject, type JsonObject } from "@keepline/runtime/messages";
import { applyDelta } from "./apply-delta.ts";

interface StreamedCall {
  call: JsonObject;
  /** Its index in the client's stream, once its name shows that it is the client's. */
  shownAt?: number;
}

const nameOf = ({ call }: StreamedCall) => asObject(call.function ?? call.custom).name;

/** Puts one round's calls together from their pieces, and renumbers those that the client gets. */
export function createCallCollector(hiddenTool: string | undefined) {
  const calls: StreamedCall[] = [];
  const byIndex = new Map<unknown, StreamedCall>();
  let shownCalls = 0;

  /** Some servers leave out the index, or give each call the same one: there a new id starts a new call. */
  function callOf(index: unknown, id: unknown): StreamedCall {
    const known = byIndex.get(index);
    if (known && (!id || !known.call.id || id === known.call.id)) return known;
    const started = { call: {} };
    calls.push(started);
    byIndex.set(index, started);
    return started;
  }

  return {
    /** Gives what the client gets for this piece. */
    push(piece: JsonObject): JsonObject[] {
      const { index, ...fields } = piece;
      const streamed = callOf(index, fields.id);
      const waited = streamed.shownAt === undefined && Object.keys(streamed.call).length > 0;
      streamed.call = applyDelta(streamed.call, fields);
      if (hiddenTool === undefined) return [piece];

      if (!nameOf(streamed) || nameOf(streamed) === hiddenTool) return [];
      streamed.shownAt ??= shownCalls++;
      if (waited) return [{ index: streamed.shownAt, ...streamed.call }];
      return [
        index === undefined || index === streamed.shownAt ? piece : { ...piece, index: streamed.shownAt },
      ];
    },
    hidesAny: () => calls.length > shownCalls,
    list: () => calls.map(({ call }) => call),
  };
}
