import { link, mkdir, open, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { checkKey } from "../stores/check-key.ts";
import { checkLimit } from "../stores/check-limit.ts";
import type { Store } from "../stores/store.ts";
import { EXTENSION, makeRoom } from "./make-room.ts";
import { unlessCode } from "./unless-code.ts";

export interface FolderStoreOptions {
  /** Past this, what was used longest ago is deleted. What was used in the last hour never is: the write fails. @default No limit. */
  maxBytes?: number;
  /** How long a value lives after it was last read or written. @default For ever. */
  ttlMs?: number;
}

/** Keeps values as files that only their owner can read. Any number of processes may share the folder. */
export function folderStore(
  location: string | URL,
  { maxBytes = Infinity, ttlMs = Infinity }: FolderStoreOptions = {},
): Store & Pick<Required<Store>, "putIfAbsent"> {
  const folder =
    location instanceof URL || location?.startsWith("file:") ? fileURLToPath(location) : resolve(location);
  for (const [name, limit] of Object.entries({ maxBytes, ttlMs })) checkLimit(name, limit);
  const limited = maxBytes < Infinity || ttlMs < Infinity;
  // One flat folder, so that "a" and "a/b" can both be keys.
  const pathOf = (key: string) => join(folder, checkKey(key).replaceAll("/", "~") + EXTENSION);

  async function get(key: string): Promise<Uint8Array | undefined> {
    const file = await unlessCode("ENOENT", open(pathOf(key)));
    if (!file) return undefined;
    try {
      if (limited) {
        const now = new Date();
        if (now.getTime() - (await file.stat()).mtimeMs > ttlMs) return undefined;
        await file.utimes(now, now);
      }
      return new Uint8Array(await file.readFile());
    } finally {
      await file.close();
    }
  }

  /** Readers never see half a value: it is written under another name first. */
  async function write<T>(value: Uint8Array, publish: (draft: string) => Promise<T>): Promise<T> {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    if (limited) await makeRoom(folder, value.length, { maxBytes, ttlMs });
    const draft = join(folder, `.${crypto.randomUUID()}${EXTENSION}`);
    try {
      await writeFile(draft, value, { mode: 0o600 });
      return await publish(draft);
    } finally {
      await rm(draft, { force: true });
    }
  }

  return {
    get,
    async put(key, value) {
      const path = pathOf(key);
      await write(value, (draft) => rename(draft, path));
    },
    async putIfAbsent(key, value) {
      const path = pathOf(key);
      return write(value, async (draft) => {
        if (
          await unlessCode(
            "EEXIST",
            link(draft, path).then(() => true),
          )
        )
          return true;
        if (await get(key)) return false;
        // What stands in the way has expired.
        await rename(draft, path);
        return true;
      });
    },
    delete: async (key) => rm(pathOf(key), { force: true }),
  };
}
