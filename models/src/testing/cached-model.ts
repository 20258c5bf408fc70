import type { CrossEncoder, ModelName } from "@keepline/core";
import { CATALOG, modelFolders } from "../catalog.ts";
import { createModels, defaultModelDir } from "../create-models.ts";

/** A real model from the user's cache. Only a run that may skip nothing downloads the larger ones. */
export async function cachedModel(name: ModelName): Promise<CrossEncoder | undefined> {
  const models = createModels(name === "english" || process.env.KEEPLINE_TEST_ALL ? {} : { download: false });
  await models.preload([name]);
  return models.get(name);
}

export function cachedSource(name: ModelName): string {
  return modelFolders(defaultModelDir(), CATALOG[name]).source;
}
