import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { folderStore } from "./folder-store.ts";

const HOUR_MS = 3_600_000;
const block = new Uint8Array(4096);
let root: string;
let folder: string;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "keepline-folder-"));
  folder = join(root, "store");
});
afterEach(() => rmSync(root, { recursive: true }));

function letPass(hours: number) {
  for (const name of readdirSync(folder)) {
    const earlier = new Date(statSync(join(folder, name)).mtimeMs - hours * HOUR_MS);
    utimesSync(join(folder, name), earlier, earlier);
  }
}

const values = () => readdirSync(folder).filter((name) => name.endsWith(".keepline"));

it("is readable by its owner alone, and leaves no drafts", async () => {
  await folderStore(folder).putIfAbsent("a/b", block);
  expect(readdirSync(folder)).toEqual(["a~b.keepline"]);
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(statSync(join(folder, "a~b.keepline")).mode & 0o777).toBe(0o600);
});

it("expires a value counting from its last use, and sweeps no other file", async () => {
  const store = folderStore(folder, { ttlMs: 3 * HOUR_MS });
  await store.put("used", block);
  await store.put("idle", block);
  writeFileSync(join(folder, "notes.txt"), "mine");
  letPass(2);
  await store.get("used");
  letPass(2);
  expect(await store.get("idle")).toBeUndefined();
  expect(await store.get("used")).toEqual(block);

  await store.put("new", block);
  expect(values()).toEqual(["new.keepline", "used.keepline"]);
  expect(existsSync(join(folder, "notes.txt"))).toBe(true);
});

it("stays under its size across processes by deleting what was used longest ago", async () => {
  const open = () => folderStore(folder, { maxBytes: 10 * block.length });
  for (let n = 0; n < 30; n++) {
    await open().put(`value-${n}`, block);
    await open().get("value-0");
    letPass(1.5);
    expect(values().length).toBeLessThanOrEqual(10);
  }
  expect(values()).toEqual(expect.arrayContaining(["value-0.keepline", "value-29.keepline"]));
});

it("refuses a write rather than delete what a running conversation may need", async () => {
  const store = folderStore(folder, { maxBytes: 2 * block.length });
  await store.put("a", block);
  await store.put("b", block);
  await expect(store.put("c", block)).rejects.toThrow("full");
  expect(values()).toEqual(["a.keepline", "b.keepline"]);
});
