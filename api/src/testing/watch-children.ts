import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";

/** Returns a function that lists the living children, started by this process from now on, that run a file. */
export function watchChildren(): (file: string) => ChildProcess[] {
  const children: ChildProcess[] = [];
  subscribe("child_process", (message) => children.push((message as { process: ChildProcess }).process));
  return (file) =>
    children.filter((child) => child.connected && child.spawnargs.some((arg) => arg.includes(file)));
}
