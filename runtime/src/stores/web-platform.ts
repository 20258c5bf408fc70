// What "#platform" is outside Node.js, so that bundlers for browsers and edge runtimes meet no Node.js module.
import type { AwsCredentials } from "./s3-store.ts";
import type { Store } from "./store.ts";

export function folderStore(_folder: URL): Store {
  throw new Error("A file:// store needs Node.js. Use an S3 or a custom store here.");
}

export async function awsCredentials(): Promise<() => Promise<AwsCredentials>> {
  throw new Error("Outside Node.js, pass `credentials` to s3Store().");
}
