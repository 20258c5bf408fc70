export type { CrossEncoder, EngineOptions, ModelName, ModelSource } from "@keepline/core";
export * from "../shared-exports.ts";
export { Keepline, type LocalOptions } from "./keepline.ts";
export { localFallback } from "./local-fallback.ts";
