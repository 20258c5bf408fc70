export { type ExpandInput, expand } from "./expand/expand.ts";
export type { CrossEncoder, EngineOptions, ModelName, ModelSource } from "./score/models.ts";
export { countTokens } from "./tokens/count-tokens.ts";
