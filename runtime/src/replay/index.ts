export { beforeDeadline, unlessAborted } from "./deadline.ts";
export { hashFields, type Sha256 } from "./hash-fields.ts";
export { loadOriginal, type Original, type OriginalAddress, saveOriginal } from "./originals.ts";
export { RecentDecisions } from "./recent-decisions.ts";
export { type ReplayIdentity, replayKey } from "./replay-key.ts";
export { type KeyedResult, loadDecision, saveDecision } from "./stored-decisions.ts";
export { estimateTokens, wholeView } from "./whole-view.ts";
