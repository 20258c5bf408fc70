export { beforeDeadline, unlessAborted } from "./deadline.ts";
export { hashFields } from "./hash-fields.ts";
export { loadOriginal, type Original, saveOriginal } from "./originals.ts";
export { RecentDecisions } from "./recent-decisions.ts";
export { replayKey } from "./replay-key.ts";
export { type KeyedResult, loadDecision, saveDecision } from "./stored-decisions.ts";
export { estimateTokens, wholeView } from "./whole-view.ts";
