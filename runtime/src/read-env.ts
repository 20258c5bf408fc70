/** Browsers and some edge runtimes have no `process`. An empty variable counts as unset. */
export function readEnv(name: string): string | undefined {
  return globalThis.process?.env?.[name] || undefined;
}
