export { answerQuestion } from "./answer-question.ts";
export { type ExpandInput, expand } from "./expand/expand.ts";
export type { Document, Format, Unit } from "./formats/document.ts";
export { type ShrinkInput, shrink } from "./shrink.ts";
export { splitSentences } from "./text/sentences.ts";
export { terms } from "./text/words.ts";
export { countTokens } from "./tokens/count-tokens.ts";
