export type { FormatSource } from "../history/find-format.ts";
export type { TextStore } from "../history/keep-text.ts";
export type { AskModel, ModelRequest } from "../layers/ask-model.ts";
export { applyCheckpoint, type Checkpoint, hashPrefix } from "./checkpoint.ts";
export { type Compacted, type CompactOptions, compact } from "./compact.ts";
export { totalTokens } from "./message-tokens.ts";
