export type { AdapterOptions, ShrunkResult } from "../adapter.ts";
export { keeplineMiddleware } from "./middleware.ts";
export { withIntent } from "./with-intent.ts";
