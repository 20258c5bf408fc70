import type { RequestEvent } from "./events.ts";

/** How text that entered a conversation at some time was sent on. */
export interface Sends {
  /** The request that first carried it. Absent where none is known. */
  first?: RequestEvent;
  /** The requests after that one which carried it again. Null where that is unknown. */
  laterRequests: number | null;
  /** The last request before it, whose reply made the tool call. */
  askedBy?: RequestEvent;
}

/**
 * Takes a conversation's requests in order of time, and the times of its misses. A request that asked for a miss
 * would not have been made without Keepline: the miss pays for all of it, and no cut is credited with it.
 */
export function timeline(
  requests: readonly RequestEvent[],
  missTimes: readonly number[],
): (at: number) => Sends {
  const extras = new Set(missTimes.map((at) => countBefore(requests, at) - 1));
  const sends = requests.map(() => 0);
  for (let index = requests.length - 1; index >= 0; index--) {
    // Once history is rewritten, nobody knows whether older text is still in it.
    const later = requests[index + 1]?.cacheBreak ? 0 : (sends[index + 1] ?? 0);
    sends[index] = later + Number(!extras.has(index));
  }
  return (at) => {
    const index = countBefore(requests, at);
    const count = sends[index];
    return {
      first: requests[index],
      laterRequests: count === undefined ? null : Math.max(0, count - 1),
      askedBy: index > 0 ? requests[index - 1] : undefined,
    };
  };
}

function countBefore(requests: readonly RequestEvent[], at: number): number {
  let [low, high] = [0, requests.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((requests[middle]?.at ?? at) < at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** One cache write and a read for each later request; or, where those are unknown, one send as input. */
export function spread(tokens: number, laterRequests: number | null) {
  return laterRequests === null
    ? { input: tokens, write: 0, read: 0 }
    : { input: 0, write: tokens, read: tokens * laterRequests };
}
