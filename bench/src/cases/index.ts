export { type Case, loadCases } from "./load-cases.ts";
export { cutAtBudget, isKept, plainForm, tokenize } from "./measure.ts";
