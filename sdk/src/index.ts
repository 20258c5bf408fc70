export type { Fetch, RetryOptions } from "./remote/http.ts";
export { Keepline, type KeeplineOptions } from "./remote/keepline.ts";
export * from "./shared-exports.ts";
