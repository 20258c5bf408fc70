export { hashFields } from "./hash-fields.ts";
export { loadOriginal, type Original, type OriginalAddress, saveOriginal } from "./originals.ts";
export { type ReplayIdentity, replayKey } from "./replay-key.ts";
