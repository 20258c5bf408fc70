// What `@keepline/sdk` and `@keepline/sdk/local` both offer, so that one can replace the other.
export type {
  ExpandQuery,
  Expansion,
  KeptRange,
  Mode,
  ModelUsage,
  Reason,
  Scorer,
  View,
} from "@keepline/core/protocol";
export { expandTool, readExpandArguments } from "@keepline/core/protocol";
export type {
  AwsCredentials,
  MemoryStoreOptions,
  S3StoreOptions,
  Store,
  StoreSource,
} from "@keepline/runtime/stores";
export { memoryStore, openStore, s3Store } from "@keepline/runtime/stores";
export type { Conversation, KeeplineClient, ModelRequest } from "./client/keepline-client.ts";
export type { ClientOptions, DebugEntry, ExpandInput, ShrinkInput, ToolResult } from "./client/options.ts";
export { isKeeplineError, KeeplineError } from "./keepline-error.ts";
