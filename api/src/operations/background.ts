import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

export type Background = ReturnType<typeof createBackground>;

/** Work that no request waits for. A failure is logged, and shutdown waits for what is running. */
export function createBackground(logger: Logger) {
  const running = new Set<Promise<unknown>>();
  const stopping = new AbortController();

  function run(name: string, work: (signal: AbortSignal) => Promise<unknown>): Promise<unknown> {
    const task = work(stopping.signal)
      .catch((error) => stopping.signal.aborted || logger.error({ error }, `${name} failed`))
      .finally(() => running.delete(task));
    running.add(task);
    return task;
  }

  return {
    run: (...args: Parameters<typeof run>) => void run(...args),

    /** Runs now, and again each time `pauseMs` after it has ended. */
    repeat(name: string, pauseMs: number, work: (signal: AbortSignal) => Promise<unknown>): void {
      void run(name, async (signal) => {
        for (;;) {
          await run(name, work);
          await sleep(pauseMs, undefined, { signal, ref: false });
        }
      });
    },

    async stop(): Promise<void> {
      stopping.abort();
      await Promise.all(running);
    },
  };
}
