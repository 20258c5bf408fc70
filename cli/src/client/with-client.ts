import { setTimeout as sleep } from "node:timers/promises";
import type { EngineOptions } from "@keepline/core";
import type { Scorer } from "@keepline/core/protocol";
import type { Models } from "@keepline/models";
import type { KeeplineClient } from "@keepline/sdk";
import { report } from "../report.ts";
import { lightFetch } from "./light-fetch.ts";
import { apiKey, localStore } from "./local-store.ts";

export interface ClientOptions {
  agent?: string;
  scorer?: Scorer;
  timeoutMs?: number;
}

/** No model is waiting on a command, so a large file gets more time than a tool call would. */
export const COMMAND_TIMEOUT_MS = 60_000;

/** An agent is waiting for the command to end, and a server that stalled a call will stall its report too. */
const REPORT_WAIT_MS = 1500;

/** Runs `use` with the server's client when there is a key, and with the engine in this process when there is none. */
export async function withClient<T>(
  { agent, scorer, timeoutMs }: ClientOptions,
  use: (keepline: KeeplineClient) => Promise<T>,
): Promise<T> {
  let models: Models | undefined;

  /** Only a scorer that the user names downloads a model. Where that fails, it runs as `fast`. */
  async function engine(): Promise<EngineOptions> {
    if (!scorer || scorer === "fast") return {};
    const { createModels, describeModelEvent } = await import("@keepline/models");
    models = createModels({
      onEvent: (event) => event.type !== "ready" && report(describeModelEvent(event)),
    });
    await models.preload(scorer === "best" ? ["english", "english-large"] : ["english"]);
    return { models };
  }

  const options = { agent, scorer, timeoutMs, store: localStore, onError: report };
  const keepline = apiKey
    ? new (await import("@keepline/sdk")).Keepline({ ...options, apiKey, fetch: lightFetch })
    : new (await import("@keepline/sdk/local")).Keepline({ ...options, engine });
  try {
    return await use(keepline);
  } finally {
    await Promise.all([Promise.race([keepline.shutdown(), sleep(REPORT_WAIT_MS)]), models?.close()]);
  }
}
