export { type MemoryStoreOptions, memoryStore } from "./memory-store.ts";
export { openStore, type StoreSource } from "./open-store.ts";
export { putIfAbsent } from "./put-if-absent.ts";
export { type AwsCredentials, type S3StoreOptions, s3Store } from "./s3-store.ts";
export type { Store } from "./store.ts";
export { decodeText, encodeText } from "./text-codec.ts";
