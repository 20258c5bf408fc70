import { appendFile, readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unlessCode } from "./unless-code.ts";

/** A sweep deletes nothing else, in case the folder holds other files. */
export const EXTENSION = ".keepline";

const BLOCK_BYTES = 4096;
const HOUR_MS = 3_600_000;
/** A sweep frees more than one write needs, so that the next one is far off. */
const SWEPT_SHARE = 0.8;

interface Limits {
  maxBytes: number;
  ttlMs: number;
}

/**
 * Claims space for a write, or throws. A short-lived process cannot afford to list the folder, so
 * `.usage` grows by a byte for each block written: its size is the total, and appends need no lock.
 */
export async function makeRoom(folder: string, bytes: number, limits: Limits): Promise<void> {
  const usagePath = join(folder, ".usage");
  const sweptPath = join(folder, ".swept");
  const [usage, swept] = await Promise.all(
    [usagePath, sweptPath].map((path) => unlessCode("ENOENT", stat(path))),
  );
  const needed = toBlocks(bytes);
  const maxBlocks = limits.maxBytes / BLOCK_BYTES;
  const full = () => new Error(`The store in ${folder} is full (maxBytes is ${limits.maxBytes}).`);
  if (needed > maxBlocks) throw full();

  const sweepDue = !swept || Date.now() - swept.mtimeMs > Math.min(HOUR_MS, limits.ttlMs);
  if (sweepDue || !usage || usage.size + needed > maxBlocks) {
    const used = await sweep(folder, maxBlocks * SWEPT_SHARE - needed, limits.ttlMs);
    await writeFile(usagePath, new Uint8Array(used), { mode: 0o600 });
    await writeFile(sweptPath, new Date().toISOString(), { mode: 0o600 });
    if (used + needed > maxBlocks) throw full();
  }
  await appendFile(usagePath, new Uint8Array(needed), { mode: 0o600 });
}

/** Deletes what has expired, then the longest unused down to the target. Returns the blocks left. */
async function sweep(folder: string, targetBlocks: number, ttlMs: number): Promise<number> {
  const paths = (await readdir(folder))
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => join(folder, name));
  const found = await Promise.all(
    paths.map(async (path) => {
      const file = await unlessCode("ENOENT", stat(path));
      return file ? [{ path, blocks: toBlocks(file.size), idleMs: Date.now() - file.mtimeMs }] : [];
    }),
  );
  const files = found.flat().sort((a, b) => b.idleMs - a.idleMs);

  let used = files.reduce((sum, file) => sum + file.blocks, 0);
  for (const { path, blocks, idleMs } of files) {
    if (idleMs <= ttlMs && (used <= targetBlocks || idleMs < HOUR_MS)) break;
    await rm(path, { force: true });
    used -= blocks;
  }
  return used;
}

function toBlocks(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / BLOCK_BYTES));
}
