import { report } from "../report.ts";

/** Work that runs side by side, so that a slow message holds up no other, and that is waited for at the end. */
export class Tasks {
  readonly #running = new Set<Promise<unknown>>();

  add(task: Promise<void>): void {
    const running = task.catch(report).finally(() => this.#running.delete(running));
    this.#running.add(running);
  }

  settled(): Promise<unknown> {
    return Promise.all(this.#running);
  }
}
