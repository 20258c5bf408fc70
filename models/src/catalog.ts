import { join } from "node:path";
import type { ModelName } from "@keepline/core";

export const SOURCE_FILES = ["config.json", "tokenizer.json", "model.safetensors"] as const;
export type SourceFile = (typeof SOURCE_FILES)[number];

export interface PinnedModel {
  repo: string;
  revision: string;
  /** The ranker's weights are fitted to exactly these files. */
  sha256: Record<SourceFile, string>;
}

export const CATALOG: Record<ModelName, PinnedModel> = {
  english: {
    repo: "cross-encoder/ms-marco-TinyBERT-L2-v2",
    revision: "81d1926f67cb8eee2c2be17ca9f793c7c3bd20cc",
    sha256: {
      "config.json": "2144195e107cd7ea61556478e7add12986ebfbc3085f924fc0b90c2410604879",
      "tokenizer.json": "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
      "model.safetensors": "a0e7364ddf91ff7028f1102e1b91ac7a72e3db4061241bd84efe45c72c9af03a",
    },
  },
  "english-large": {
    repo: "cross-encoder/ms-marco-MiniLM-L6-v2",
    revision: "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    sha256: {
      "config.json": "380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc",
      "tokenizer.json": "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
      "model.safetensors": "821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae",
    },
  },
  multilingual: {
    repo: "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1",
    revision: "1427fd652930e4ba29e8149678df786c240d8825",
    sha256: {
      "config.json": "cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77",
      "tokenizer.json": "62c24cdc13d4c9952d63718d6c9fa4c287974249e16b7ade6d5a85e7bbb75626",
      "model.safetensors": "5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4",
    },
  },
};

export const MODEL_NAMES: readonly ModelName[] = ["english", "english-large", "multilingual"];

/** Raise this when the built files change, so that older ones are not loaded. */
const BUILD_VERSION = 2;

/** Where a model's source files lie, and the files built from them. */
export function modelFolders(dir: string, model: PinnedModel): { source: string; built: string } {
  const source = join(dir, model.repo);
  return { source, built: join(source, `built-${model.revision.slice(0, 8)}-v${BUILD_VERSION}`) };
}

export const BUILT_FILES = {
  graph: "model.onnx",
  cosineGraph: "cosines.onnx",
  weights: "weights.bin",
  vocabulary: "vocabulary.json",
};
