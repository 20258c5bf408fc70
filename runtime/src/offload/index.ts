export type { FormatSource } from "../history/find-format.ts";
export type { TextStore } from "../history/keep-text.ts";
export type { Boundary } from "./boundary.ts";
export { type Offloaded, type OffloadOptions, offload } from "./offload.ts";
