import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { asObject } from "@keepline/runtime/messages";
import picomatch from "picomatch";
import { shellWords } from "./shell-words.ts";

const SECRET_FILES = [
  ".env.*",
  "!(process|import.meta).env",
  "*.{pem,key,p8,p12,pfx,jks,keystore,ppk,tfvars,tfstate}",
  ".{env,envrc,netrc,npmrc,pypirc,pgpass,git-credentials}",
  "id_{rsa,dsa,ecdsa,ed25519}*",
  "{,.}credentials{,.json}",
  ".ssh",
  ".gnupg",
];

/** Where search hits (`path:12:…`, `path-12-…`), diffs and `head` say which file their lines come from. */
const NAMED_SOURCE = /^(?:(?:\+\+\+ b\/|--- a\/|==> )(\S{1,300})|([^\s:]{1,300}?)(?::|-\d+-))/gm;
const MAX_PATH_CHARS = 4096;

/** Whether a result may hold text of an excluded file, and so must be neither sent nor stored. */
export type IsExcluded = (call: { args: unknown; output: string; cwd?: string }) => boolean;

/** As in `.gitignore`, a pattern matches at any depth unless it starts with `/` or `~`, and covers a folder's contents. */
export function exclusions(patterns: string[]): IsExcluded {
  const globs = [...SECRET_FILES, ...patterns].flatMap((pattern) => {
    const path = expandHome(pattern).replace(/^\.\/|\/$/g, "");
    const glob = path.startsWith("/") ? path : `**/${path}`;
    return [glob, `${glob}/**`];
  });
  const matches = picomatch(globs, { dot: true, nocase: true });

  return ({ args, output, cwd = "." }) => {
    if (output.includes("PRIVATE KEY-----")) return true;
    const absolute = (path: string) => resolve(cwd, expandHome(path));
    const given = stringsIn(args);
    const paths = given.filter((text) => text.length < MAX_PATH_CHARS).map(absolute);
    // `cat .env*` names `.env`.
    const words = given.flatMap(shellWords).map((word) => word.replace(/\*+$/, ""));
    const sources = Array.from(output.matchAll(NAMED_SOURCE), ([, header, hit]) => header ?? hit ?? "");
    const named = [...new Set([...words, ...sources])].filter((text) => text.length < MAX_PATH_CHARS);
    return [...paths, ...paths.map(followLinks), ...named.map(absolute)].some((path) => matches(path));
  };
}

const expandHome = (path: string) => path.replace(/^~(?=\/)/, homedir);

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return (Array.isArray(value) ? value : Object.values(asObject(value))).flatMap(stringsIn);
}

function followLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
