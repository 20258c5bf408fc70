import { existsSync } from "node:fs";
import { mkdir, mkdtemp, open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { BUILT_FILES, modelFolders, type PinnedModel, SOURCE_FILES } from "../catalog.ts";
import { buildGraph } from "../graph/build-graph.ts";
import { readSafetensors } from "../graph/safetensors.ts";
import { extractVocabulary } from "../tokenize/vocabulary.ts";
import { fetchSource, type HubOptions } from "./fetch-source.ts";

const LOCK_POLL_MS = 200;
const LOCK_STALE_MS = 20_000;

/**
 * Downloads and builds a model unless that is done, and returns the built folder.
 * Of the threads and processes that share `dir`, one does the work while the others wait.
 */
export async function installModel(model: PinnedModel, dir: string, hub: HubOptions): Promise<string> {
  const { source, built } = modelFolders(dir, model);
  if (existsSync(built)) return built;
  if (!hub.hubUrl && !existsSync(source)) throw new Error(`downloads are off, and ${source} does not exist`);
  await mkdir(source, { recursive: true });
  const unlock = await lock(source, hub.signal);
  const unfinished = join(source, "unfinished");
  try {
    if (existsSync(built)) return built;
    await rm(unfinished, { recursive: true, force: true });
    await mkdir(unfinished);
    const scratch = await mkdtemp(join(unfinished, "run-"));
    for (const file of SOURCE_FILES) await fetchSource(model, file, { source, scratch }, hub);
    await build(source, join(scratch, "built"));
    await rename(join(scratch, "built"), built);
    return built;
  } finally {
    await rm(unfinished, { recursive: true, force: true });
    await unlock();
  }
}

async function build(source: string, target: string): Promise<void> {
  const readJson = async (file: string) => JSON.parse(await readFile(join(source, file), "utf8"));
  const write = (file: string, data: string | Uint8Array | Int8Array) =>
    writeFile(join(target, file), data, { flush: true });

  await mkdir(target);
  await write(BUILT_FILES.vocabulary, JSON.stringify(extractVocabulary(await readJson("tokenizer.json"))));
  const file = await open(join(source, "model.safetensors"));
  try {
    const { graph, cosineGraph, mappedWeights } = await buildGraph(
      await readJson("config.json"),
      await readSafetensors(file),
    );
    await write(BUILT_FILES.graph, graph);
    await write(BUILT_FILES.cosineGraph, cosineGraph);
    await write(BUILT_FILES.weights, mappedWeights);
  } finally {
    await file.close();
  }
}

async function lock(folder: string, signal?: AbortSignal): Promise<() => Promise<void>> {
  // Imported late, because it hooks the process's signals.
  const { default: lockfile } = await import("proper-lockfile");
  for (;;) {
    try {
      // Losing the lock only repeats work: files appear by rename, whole or not at all.
      const release = await lockfile.lock(folder, { stale: LOCK_STALE_MS, onCompromised: () => {} });
      return () => release().catch(() => {});
    } catch (error) {
      if (!(error instanceof Error && "code" in error && error.code === "ELOCKED")) throw error;
      await setTimeout(LOCK_POLL_MS, undefined, { signal });
    }
  }
}
