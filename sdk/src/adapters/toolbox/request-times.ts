import { LRUCache } from "lru-cache";

/** Less than any model takes to reply, and more than two clocks that keep time differ. */
const SHORTEST_REPLY_MS = 250;

/** Shared by all toolboxes, since a server often makes one for each turn. */
const answeredAt = new LRUCache<string, number>({ maxSize: 10_000, sizeCalculation: () => 1 });

/**
 * When the request behind a response was sent. A toolbox sees only the response, but the savings need
 * the request placed after the results that it carried and before those that it caused.
 */
export function guessSentAt(conversationId: string): number {
  return Math.max(answeredAt.get(conversationId) ?? 0, Date.now() - SHORTEST_REPLY_MS);
}

export function noteAnswered(conversationId: string): void {
  answeredAt.set(conversationId, Date.now());
}
