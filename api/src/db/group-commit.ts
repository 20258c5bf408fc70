import { isDatabaseDown } from "./is-database-down.ts";

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

export interface GroupCommitOptions<Item, Result> {
  /** Writes a batch in one transaction and returns a result for each item, in order. */
  write(group: string, items: Item[]): Promise<Result[]>;
  /** An item's share of a batch. A batch takes items until these add up to 1. */
  share(item: Item): number;
}

/**
 * Items that arrive while their group's transaction runs share its next one, and so one fsync.
 * A lone item waits for nothing, and none resolves before it is committed.
 */
export function groupCommit<Item, Result>({ write, share }: GroupCommitOptions<Item, Result>) {
  const queues = new Map<string, Waiting<Item, Result>[]>();

  async function drain(group: string, queue: Waiting<Item, Result>[]): Promise<void> {
    while (queue.length > 0) {
      let filled = 0;
      const last = queue.findIndex(({ item }) => {
        filled += share(item);
        return filled >= 1;
      });
      await commit(group, queue.splice(0, last < 0 ? queue.length : last + 1), queue);
    }
    queues.delete(group);
  }

  async function commit(group: string, batch: Waiting<Item, Result>[], queue: Waiting<Item, Result>[]) {
    try {
      const items = batch.map(({ item }) => item);
      for (const [index, result] of (await write(group, items)).entries()) batch[index]?.resolve(result);
    } catch (error) {
      if (isDatabaseDown(error)) for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      else if (batch.length === 1) batch[0]?.reject(error);
      // One bad item must not fail the others.
      else for (const waiting of batch) await commit(group, [waiting], queue);
    }
  }

  return (group: string, item: Item) =>
    new Promise<Result>((resolve, reject) => {
      const running = queues.get(group);
      const queue = running ?? [];
      queue.push({ item, resolve, reject });
      if (running) return;
      queues.set(group, queue);
      setImmediate(drain, group, queue);
    });
}
