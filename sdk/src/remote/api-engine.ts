import {
  type ExpandRequest,
  type Expansion,
  MAX_NAME_LENGTH,
  type ShrinkRequest,
  type View,
} from "@keepline/core/protocol";
import type { Engine } from "../client/engine.ts";
import { toJson } from "../client/serialize.ts";
import { isKeeplineError, type KeeplineError } from "../keepline-error.ts";
import { type Call, type Connection, concernsOneRequest, send } from "./http.ts";

const PAUSE_MS = 30_000;
const MAX_QUOTA_PAUSE_MS = 3_600_000;

interface Pause {
  until: number;
  error: KeeplineError;
}

/** The API. After a failure it is skipped for a while, so that an outage costs the agent one deadline and not one a call. */
export class ApiEngine implements Engine {
  readonly #connection: Connection;
  #outage?: Pause;
  #outOfQuota?: Pause;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  async shrink(request: ShrinkRequest, deadline: number, replayKey?: string): Promise<View> {
    const outOfQuota = errorWhile(this.#outOfQuota);
    if (!outOfQuota) {
      const body = toBody(request);
      return this.#unlessPaused<View>({ path: "/v1/shrink", body, isReply: isView }, deadline);
    }

    // A used-up quota never blocks a replay, and asking for one sends only its key.
    const replay = replayKey && (await this.findReplay(replayKey, deadline));
    if (replay) return replay;
    throw outOfQuota;
  }

  async findReplay(replayKey: string, deadline: number): Promise<View | undefined> {
    const call: Call<{ view: View | null }> = {
      path: `/v1/replays/${replayKey}`,
      isReply: ({ view }) => view === null || isView(view ?? {}),
    };
    return (await this.#unlessPaused(call, deadline)).view ?? undefined;
  }

  /** Tried during a pause too: nothing else can stand in for it. */
  expand(request: ExpandRequest, deadline: number): Promise<Expansion> {
    return send<Expansion>(
      this.#connection,
      { path: "/v1/expand", body: request, isReply: hasText },
      deadline,
    );
  }

  async #unlessPaused<Reply>(call: Call<Reply>, deadline: number): Promise<Reply> {
    const outage = errorWhile(this.#outage);
    if (outage) throw outage;
    try {
      return await send(this.#connection, call, deadline);
    } catch (error) {
      throw isKeeplineError(error) ? this.#pauseAfter(error) : error;
    }
  }

  /** Returns the error that began the pause, so that calls which fail together are reported as one fault. */
  #pauseAfter(error: KeeplineError): KeeplineError {
    if (concernsOneRequest(error)) return error;
    if (error.code === "quota_exceeded") {
      const pauseMs = Math.min(error.retryAfterMs ?? MAX_QUOTA_PAUSE_MS, MAX_QUOTA_PAUSE_MS);
      this.#outOfQuota = extend(this.#outOfQuota, error, pauseMs);
      return this.#outOfQuota.error;
    }
    this.#outage = extend(this.#outage, error, PAUSE_MS);
    return this.#outage.error;
  }
}

/** The names and arguments only describe a call, so an odd one must not make it fail. */
function toBody(request: ShrinkRequest): ShrinkRequest {
  const args: unknown = typeof request.args === "object" ? JSON.parse(toJson(request.args)) : request.args;
  const valid = (name?: string) => name?.slice(0, MAX_NAME_LENGTH).toWellFormed().replaceAll("\0", "");
  return {
    ...request,
    args,
    tool: valid(request.tool),
    agent: valid(request.agent),
    model: valid(request.model),
  };
}

function errorWhile(pause: Pause | undefined): KeeplineError | undefined {
  return pause && Date.now() < pause.until ? pause.error : undefined;
}

function extend(pause: Pause | undefined, error: KeeplineError, pauseMs: number): Pause {
  return { until: Date.now() + pauseMs, error: errorWhile(pause) ?? error };
}

function hasText(reply: { text?: unknown }): boolean {
  return typeof reply.text === "string";
}

function isView(reply: Partial<View>): boolean {
  return hasText(reply) && typeof reply.mode === "string" && Array.isArray(reply.kept);
}
