import { isAbsolute, resolve, sep } from "node:path";
import { expandHome, namedPaths, realPath } from "./named-paths.ts";

/** Names of files and folders that hold secrets. */
const SECRET_NAMES = [
  /^\.env\.|(?<!^process|^import\.meta)\.env$/i,
  /\.(pem|key|p8|p12|pfx|jks|keystore|ppk|tfvars|tfstate)$/i,
  /^\.(envrc|netrc|npmrc|pypirc|pgpass|git-credentials|ssh|gnupg)$/i,
  /^id_(rsa|dsa|ecdsa|ed25519)/i,
  /^\.?credentials(\.json)?$/i,
];

/** Where an output says which file its lines come from. */
const SOURCES = [
  // A diff's header, and that of `head`.
  /^(?:\+\+\+ b\/|--- a\/|==> )(.{1,300}?)(?:\t| <==|$)/gm,
  // A search hit. Only one with a line number may have spaces in its path, or any sentence would pass for one.
  /^((?:[a-z]:)?[^\s:]{1,300}):/gim,
  /^((?:[a-z]:)?[^\n:]{1,300}):\d+:/gim,
  // A line of context around a hit.
  /^((?:[a-z]:)?[^\s:]{1,300}?)-\d+-/gim,
];

/** Whether a result may hold text of an excluded file, and so must be neither sent nor stored. */
export type IsExcluded = (call: { args: unknown; output: string; cwd?: string }) => boolean;

export async function exclusions(patterns: string[]): Promise<IsExcluded> {
  const matches = await matcher(patterns);
  const isExcluded = (path: string) =>
    path.split(sep).some((name) => SECRET_NAMES.some((secret) => secret.test(name))) || matches(path);

  return ({ args, output, cwd = "." }) => {
    if (output.includes("PRIVATE KEY-----")) return true;
    const named = namedPaths(args, cwd).flatMap((path) => [path, realPath(path) ?? path]);
    const sources = new Set(
      SOURCES.flatMap((source) => Array.from(output.matchAll(source), ([, path = ""]) => path)),
    );
    return [...named, ...Array.from(sources, (path) => resolve(cwd, path))].some(isExcluded);
  };
}

/** As in `.gitignore`, a pattern matches at any depth unless it starts at the root or with `~`, and covers a folder's contents. */
async function matcher(patterns: string[]): Promise<(path: string) => boolean> {
  // Loading and compiling globs would take a tenth of a hook's time.
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import("picomatch");
  const globs = patterns.flatMap((pattern) => {
    const path = expandHome(pattern)
      .replaceAll(sep, "/")
      .replace(/^\.\/|\/$/g, "");
    const glob = isAbsolute(path) ? path : `**/${path}`;
    return [glob, `${glob}/**`];
  });
  return picomatch(globs, { dot: true, nocase: true });
}
