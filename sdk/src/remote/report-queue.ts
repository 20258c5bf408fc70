import type { ReportEvent } from "@keepline/core/protocol";
import type { NewEvent, Reporter } from "../client/engine.ts";
import type { ReportError } from "../client/error-reporter.ts";
import { KeeplineError, toKeeplineError } from "../keepline-error.ts";
import { concernsOneRequest } from "./http.ts";

const BATCH_EVENTS = 50;
const BATCH_DELAY_MS = 2000;
const BATCH_BYTES = 2 ** 20;
const MAX_RETRY_DELAY_MS = 30_000;
const MAX_BYTES = 32 * 2 ** 20;
/** Counting this for each event also caps the queue at about 16,000 of them. */
const EVENT_BYTES = 2048;

export interface QueueOptions {
  send(events: ReportEvent[], deadline: number): Promise<unknown>;
  timeoutMs: number;
  reportError: ReportError;
  waitUntil?: (sending: Promise<void>) => void;
}

/** Sends reports in the background, one batch at a time. What fails stays queued and is tried again. */
export class ReportQueue implements Reporter {
  readonly #options: QueueOptions;
  /** What the model saw after a fallback. Replays depend on these, so they go first and are dropped last. */
  readonly #overrides: ReportEvent[] = [];
  readonly #counts: ReportEvent[] = [];
  #bytes = 0;
  #dropped = 0;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #sending?: Promise<void>;
  #nextSend = deferred();
  #hostError?: KeeplineError;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  add(event: NewEvent): void {
    const queued = { ...event, id: crypto.randomUUID(), at: event.at ?? Date.now() };
    // Making room for it would empty the queue and still not be enough.
    if (sizeOf(queued) > MAX_BYTES) {
      this.#dropped++;
    } else {
      this.#listFor(queued).push(queued);
      this.#bytes += sizeOf(queued);
    }
    while (this.#bytes > MAX_BYTES) {
      this.#takeOldest(this.#counts, this.#overrides);
      this.#dropped++;
    }

    this.#keepHostAlive();
    const due = this.#overrides.length > 0 || this.#counts.length >= BATCH_EVENTS;
    if (due && this.#failures === 0) void this.flush();
    else this.#schedule();
  }

  flush(): Promise<void> {
    // Started a turn later, so that the agent's call does not pay for it.
    this.#sending ??= new Promise((resolve) => setTimeout(resolve)).then(() => this.#drain());
    return this.#sending;
  }

  async shutdown(): Promise<void> {
    await this.flush();
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#dropped += this.#overrides.splice(0).length + this.#counts.splice(0).length;
    this.#bytes = 0;
    this.#reportDrops("they could not be sent before the shutdown");
  }

  /** A host's function throws outside a request, or where it was passed without its object. */
  #keepHostAlive(): void {
    try {
      this.#options.waitUntil?.(this.#nextSend.promise);
    } catch (error) {
      this.#hostError ??= toKeeplineError(error, "wait_until_failed", "`waitUntil` threw");
      this.#options.reportError(this.#hostError);
    }
  }

  #schedule(): void {
    if (this.#timer !== undefined) return;
    const delayMs = Math.min(BATCH_DELAY_MS * 2 ** Math.max(0, this.#failures - 1), MAX_RETRY_DELAY_MS);
    this.#timer = setTimeout(() => this.flush(), delayMs);
    // In browsers a timer is a number.
    this.#timer.unref?.();
  }

  async #drain(): Promise<void> {
    const deadline = performance.now() + this.#options.timeoutMs;
    let failed = false;
    while (!failed && this.#bytes > 0) {
      const batch = this.#nextBatch();
      try {
        await this.#send(batch, deadline);
        this.#failures = 0;
      } catch (error) {
        failed = true;
        this.#putBack(batch);
        if (this.#failures++ === 0) this.#options.reportError(delayed(error));
      }
    }
    this.#reportDrops("the queue was full");

    clearTimeout(this.#timer);
    this.#timer = this.#sending = undefined;
    this.#nextSend.resolve();
    this.#nextSend = deferred();
    if (failed) this.#schedule();
  }

  /** A batch that is refused is halved, so that one bad event costs no other. */
  async #send(batch: ReportEvent[], deadline: number): Promise<void> {
    try {
      await this.#options.send(batch, deadline);
    } catch (error) {
      if (!(error instanceof KeeplineError)) throw error;
      // No later attempt can mend a wrong key.
      if (error.status === 401) return this.#options.reportError(error);
      if (!concernsOneRequest(error)) throw error;
      if (batch.length === 1) {
        return this.#options.reportError(
          new KeeplineError("reports_dropped", `A report was refused: ${error.message}`, { cause: error }),
        );
      }
      const half = batch.length >> 1;
      await this.#send(batch.slice(0, half), deadline);
      await this.#send(batch.slice(half), deadline);
    }
  }

  #nextBatch(): ReportEvent[] {
    const batch: ReportEvent[] = [];
    const bytesBefore = this.#bytes;
    while (this.#bytes > 0 && batch.length < BATCH_EVENTS && bytesBefore - this.#bytes < BATCH_BYTES) {
      batch.push(...this.#takeOldest(this.#overrides, this.#counts));
    }
    return batch;
  }

  #takeOldest(preferred: ReportEvent[], other: ReportEvent[]): ReportEvent[] {
    const events = (preferred.length > 0 ? preferred : other).splice(0, 1);
    for (const event of events) this.#bytes -= sizeOf(event);
    return events;
  }

  #putBack(batch: ReportEvent[]): void {
    for (const event of batch.toReversed()) {
      this.#listFor(event).unshift(event);
      this.#bytes += sizeOf(event);
    }
  }

  #listFor(event: ReportEvent): ReportEvent[] {
    return event.type === "result" && event.replayKey ? this.#overrides : this.#counts;
  }

  #reportDrops(why: string): void {
    if (this.#dropped === 0) return;
    this.#options.reportError(
      new KeeplineError("reports_dropped", `Dropped reports: ${this.#dropped}, as ${why}.`),
    );
    this.#dropped = 0;
  }
}

function delayed(cause: unknown): KeeplineError {
  const { code, message, status, requestId, retryable } = toKeeplineError(
    cause,
    "network_error",
    "No answer",
  );
  return new KeeplineError(code, `Reports will be sent later. ${message}`, {
    status,
    requestId,
    retryable,
    cause,
  });
}

function sizeOf(event: ReportEvent): number {
  return (
    EVENT_BYTES + (event.type === "result" ? (event.text?.length ?? 0) + (event.output?.length ?? 0) : 0)
  );
}

/** `Promise.withResolvers` needs Node.js 22. */
function deferred(): { promise: Promise<void>; resolve(): void } {
  let resolve = () => {};
  const promise = new Promise<void>((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
