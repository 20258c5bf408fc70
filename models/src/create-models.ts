import { join } from "node:path";
import type { CrossEncoder, ModelName, ModelSource } from "@keepline/core";
import envPaths from "env-paths";
import { CATALOG } from "./catalog.ts";
import { installModel } from "./install/install-model.ts";
import { loadCrossEncoder } from "./load-cross-encoder.ts";
import { describeCause, type ModelEvent } from "./model-event.ts";

export interface ModelOptions {
  /** Where models are kept. @default KEEPLINE_MODEL_DIR, or else the user's cache folder */
  dir?: string;
  /** @default HF_ENDPOINT, or else "https://huggingface.co" */
  hubUrl?: string;
  /** Whether a missing model is downloaded. @default true, unless HF_HUB_OFFLINE is set */
  download?: boolean;
  onEvent?(event: ModelEvent): void;
}

export interface Models extends ModelSource {
  /** Waits for the models to load or fail, and returns whether all have loaded. `onEvent` gets a failure's cause. */
  preload(names: readonly ModelName[]): Promise<boolean>;
  /** Stops downloads and waits for loads in progress: exiting in the middle of one can abort the process. */
  close(): Promise<void>;
}

interface Slot {
  loading: Promise<void>;
  encoder?: CrossEncoder;
  failures: number;
  retryAt: number;
}

const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 3_600_000;

/**
 * The cross-encoders of one process. Processes that share a folder download each model once.
 *
 * @example
 * const models = createModels({ onEvent: (event) => console.error(describeModelEvent(event)) });
 * await models.preload(["english"]);
 * const view = await shrink(input, { models });
 */
export function createModels(options: ModelOptions = {}): Models {
  const { env } = process;
  const dir = options.dir || defaultModelDir();
  const download = options.download ?? !/^(1|true|yes|on)$/i.test(env.HF_HUB_OFFLINE ?? "");
  const hubUrl = download ? options.hubUrl || env.HF_ENDPOINT || "https://huggingface.co" : undefined;
  const closing = new AbortController();
  const slots = new Map<ModelName, Slot>();
  env.ORT_DISABLE_TELEMETRY = "1";

  async function load(model: ModelName, slot: Slot): Promise<void> {
    try {
      const folder = await installModel(CATALOG[model], dir, {
        hubUrl,
        signal: closing.signal,
        onProgress: (progress) => options.onEvent?.({ type: "progress", model, ...progress }),
      });
      slot.encoder = await loadCrossEncoder(folder);
      options.onEvent?.({ type: "ready", model });
    } catch (error) {
      if (closing.signal.aborted) return;
      const retryInMs = Math.min(FIRST_RETRY_MS * 2 ** slot.failures++, LONGEST_RETRY_MS);
      slot.retryAt = Date.now() + retryInMs;
      options.onEvent?.({ type: "failed", model, cause: describeCause(error), retryInMs });
    }
  }

  function request(model: ModelName): Slot {
    const slot = slots.get(model) ?? { loading: Promise.resolve(), failures: 0, retryAt: 0 };
    slots.set(model, slot);
    if (!slot.encoder && Date.now() >= slot.retryAt && !closing.signal.aborted) {
      slot.retryAt = Number.POSITIVE_INFINITY;
      slot.loading = load(model, slot);
    }
    return slot;
  }

  return {
    get: (name) => request(name).encoder,
    async preload(names) {
      const requested = names.map(request);
      await Promise.all(requested.map((slot) => slot.loading));
      return requested.every((slot) => slot.encoder);
    },
    async close() {
      closing.abort();
      await Promise.all([...slots.values()].map((slot) => slot.loading));
    },
  };
}

export function defaultModelDir(): string {
  return process.env.KEEPLINE_MODEL_DIR || join(envPaths("keepline", { suffix: "" }).cache, "models");
}
