import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { PinnedModel, SourceFile } from "../catalog.ts";

export interface DownloadProgress {
  file: string;
  receivedBytes: number;
  /** Absent when the hub does not say. */
  totalBytes?: number;
}

export interface HubOptions {
  /** Unset: only files that are already in the folder are used. */
  hubUrl?: string;
  signal?: AbortSignal;
  onProgress(progress: DownloadProgress): void;
}

const PROGRESS_INTERVAL_MS = 1000;

/** Makes sure that a model's folder holds the pinned version of a file. A download waits in `scratch` until it is checked. */
export async function fetchSource(
  model: PinnedModel,
  file: SourceFile,
  folders: { source: string; scratch: string },
  hub: HubOptions,
): Promise<void> {
  const path = join(folders.source, file);
  if (existsSync(path) && (await sha256(path)) === model.sha256[file]) return;
  if (!hub.hubUrl) throw new Error(`${path} is missing or is not that of revision ${model.revision}`);

  const url = `${hub.hubUrl.replace(/\/$/, "")}/${model.repo}/resolve/${model.revision}/${file}`;
  const partial = join(folders.scratch, file);
  try {
    await writeFile(partial, download(url, file, hub));
    if ((await sha256(partial)) !== model.sha256[file]) throw new Error("its checksum is not the pinned one");
  } catch (cause) {
    throw new Error(`could not download ${model.repo}/${file} from ${new URL(url).host}`, { cause });
  }
  await rename(partial, path);
}

async function* download(url: string, file: string, { signal, onProgress }: HubOptions) {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new Error(`the hub answered ${response.status}`);
  }
  const totalBytes = Number(response.headers.get("content-length")) || undefined;
  let receivedBytes = 0;
  let reportedAt = Date.now();
  for await (const chunk of response.body) {
    yield chunk;
    receivedBytes += chunk.length;
    if (Date.now() - reportedAt < PROGRESS_INTERVAL_MS) continue;
    reportedAt = Date.now();
    onProgress({ file, receivedBytes, totalBytes });
  }
  onProgress({ file, receivedBytes, totalBytes: receivedBytes });
}

async function sha256(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) hash.update(chunk);
  return hash.digest("hex");
}
