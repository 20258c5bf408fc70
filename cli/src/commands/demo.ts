import { fillDemo } from "@keepline/api";
import { serverPaths } from "./server-paths.ts";

export function demo(): Promise<void> {
  return fillDemo({ env: process.env, paths: serverPaths, log: console.log });
}
