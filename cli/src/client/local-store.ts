import { createHash } from "node:crypto";
import { join } from "node:path";
import { folderStore } from "@keepline/runtime/node";
import type { Store } from "@keepline/runtime/stores";
import { cacheDir } from "../cache-dir.ts";

const MAX_BYTES = 512 * 2 ** 20;
const TTL_MS = 30 * 86_400_000;

export const apiKey = process.env.KEEPLINE_API_KEY?.trim();

export const storeDir = process.env.KEEPLINE_STORE_DIR || join(cacheDir, "store");

const folder = folderStore(storeDir, { maxBytes: MAX_BYTES, ttlMs: TTL_MS });
/** One person may hold keys to several workspaces, and what was cut under one must not reach another. */
const prefix = apiKey ? `${createHash("sha256").update(apiKey).digest("hex").slice(0, 24)}/` : "";

/** Shared by every command with the same key, so that `expand` reads what any of them cut. */
export const localStore: Store = {
  get: (key) => folder.get(prefix + key),
  put: (key, value) => folder.put(prefix + key, value),
  putIfAbsent: (key, value) => folder.putIfAbsent(prefix + key, value),
  delete: (key) => folder.delete(prefix + key),
};
