// What both ends of the wire share. It has no dependencies, so that the SDK stays thin.
export type { ExpandQuery, ExpandRequest, Expansion } from "./expand.ts";
export { expansionForModel, pageOf } from "./expand-page.ts";
export { isPageQuery, readExpandArguments } from "./expand-query.ts";
export { expandTool, isExpandTool } from "./expand-tool.ts";
export { isView, refOfView } from "./is-view.ts";
export { createRef, REF_PATTERN, refFromBytes } from "./ref.ts";
export type {
  CacheBreak,
  ExpandEvent,
  ModelUsage,
  ReportEvent,
  RequestEvent,
  ResultEvent,
} from "./reports.ts";
export { CACHE_BREAKS, MAX_REPORT_EVENTS } from "./reports.ts";
export type { KeptRange, Mode, Reason, Scorer, ShrinkRequest, View } from "./shrink.ts";
export { MAX_BODY_BYTES, MAX_NAME_LENGTH, MIN_BUDGET_TOKENS, MODES, SCORERS } from "./shrink.ts";
export { viewLimit } from "./view-limit.ts";
