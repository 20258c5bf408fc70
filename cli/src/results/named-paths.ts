import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { asObject } from "@keepline/runtime/messages";

const MAX_PATH_CHARS = 4096;

/** Every path that a call's arguments might name: each string, and the words in it as a shell would read them. */
export function namedPaths(args: unknown, cwd: string): string[] {
  const names = new Set(stringsIn(args).flatMap((text) => [text, ...shellWords(text)]));
  return (
    [...names]
      .filter((name) => name && name.length < MAX_PATH_CHARS)
      // On Windows, what is left of a URL would name another machine's share.
      .map((name) => resolve(cwd, expandHome(name.replace(/^\/+/, "/"))))
  );
}

/** The one name of an existing file, whatever links lead to it. */
export function realPath(path: string): string | undefined {
  try {
    return existsSync(path) ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

export const expandHome = (path: string) => path.replace(/^~(?=[/\\])/, homedir);

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return (Array.isArray(value) ? value : Object.values(asObject(value))).flatMap(stringsIn);
}

/** Each quoted text, each word with escaped spaces, and each bare word, also within quotes. `.env*` names `.env`. */
function shellWords(command: string): string[] {
  const quoted = Array.from(
    command.matchAll(/"([^"]*)"|'([^']*)'/g),
    ([, double, single]) => double ?? single ?? "",
  );
  const bare = command.match(/(?:\\ |\b[a-z]:(?=[\\/])|[^\s"'`;|&<>()=,:])+/gi) ?? [];
  return [...quoted, ...bare].map((word) => word.replaceAll("\\ ", " ").replace(/(?<!\*)\*+$/, ""));
}
