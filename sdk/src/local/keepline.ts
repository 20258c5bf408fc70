import { memoryStore } from "@keepline/runtime/stores";
import { KeeplineClient } from "../client/keepline-client.ts";
import type { ClientOptions } from "../client/options.ts";
import { type EngineSource, localEngine } from "./local-engine.ts";

export interface LocalOptions extends ClientOptions {
  /** Models for the `balanced` and `best` scorers. @default None: every scorer runs as `fast`. */
  engine?: EngineSource;
}

/**
 * Keepline in this process, with no server and no key. Originals stay in memory unless you give a `store`.
 *
 * @example const keepline = new Keepline({ store: "file:///var/lib/keepline" });
 */
export class Keepline extends KeeplineClient {
  constructor(options: LocalOptions = {}) {
    const { store = memoryStore(), timeoutMs = 30_000, engine } = options;
    super({ ...options, store }, () => ({ engine: localEngine(engine), timeoutMs }));
  }
}
