// What "#platform" is on Node.js.
import type { AwsCredentials } from "../stores/s3-store.ts";

export { folderStore } from "./folder-store.ts";

/** Environment, shared files, SSO, a process, web identity, container, instance. Renewed before they expire. */
export async function awsCredentials(): Promise<() => Promise<AwsCredentials>> {
  const { defaultProvider } = await import("@aws-sdk/credential-provider-node");
  return defaultProvider();
}
