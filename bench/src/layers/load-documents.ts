import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { gunzipSync } from "node:zlib";

export interface Output {
  suite: string;
  group?: string;
  output: string;
}

/** So that one large manual does not stand for all. */
const FILES_PER_SUBFOLDER = 2;
const [MIN_BYTES, MAX_BYTES] = [7000, 2_000_000];
const NOT_PROSE = /copyright|changelog|\.(?:png|gif|jpe?g|pdf|c|h|js|json|css)(?:\.gz)?$/i;

/** A folder's text files, plain or gzipped, as one suite. */
export function loadDocuments(folder: string): Output[] {
  const taken = new Map<string, number>();
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !NOT_PROSE.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort()
    .flatMap((path) => {
      const group = relative(folder, path);
      const [subfolder = ""] = group.split(sep);
      const count = taken.get(subfolder) ?? 0;
      if (count === FILES_PER_SUBFOLDER) return [];
      const bytes = path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path);
      if (bytes.length < MIN_BYTES || bytes.length > MAX_BYTES) return [];
      taken.set(subfolder, count + 1);
      return [{ suite: basename(folder), group, output: bytes.toString() }];
    });
}
