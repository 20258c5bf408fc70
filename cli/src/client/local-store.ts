import { join } from "node:path";
import { folderStore } from "@keepline/runtime/node";
import envPaths from "env-paths";

const MAX_BYTES = 512 * 2 ** 20;
const TTL_MS = 30 * 86_400_000;

export const storeDir =
  process.env.KEEPLINE_STORE_DIR || join(envPaths("keepline", { suffix: "" }).cache, "store");

/** Shared by every command, so that `expand` reads what any of them cut. */
export const localStore = folderStore(storeDir, { maxBytes: MAX_BYTES, ttlMs: TTL_MS });
