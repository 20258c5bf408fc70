import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { faker } from "@faker-js/faker/locale/en";
import { MAX_LENGTH, MIN_LENGTH } from "./random.ts";

const SOURCE = /\.(py|go|java|m?js|ts|rs|c|cc|cpp|h|cs|kt|php|swift)$/;
const NOT_WRITTEN_BY_HAND = /\.d\.ts$|\.min\.|test|vendor|\/dist\//i;

export interface SourceFile {
  /** Starts with the name of the folder that was given. */
  path: string;
  text: string;
}

/** A folder's source files of a useful size, in random order. */
export function* sourceFiles(folder: string): Generator<SourceFile> {
  for (const name of faker.helpers.shuffle(list(folder, "").sort())) {
    const { size } = statSync(join(folder, name));
    if (size < 1.5 * MIN_LENGTH || size > MAX_LENGTH) continue;
    yield { path: join(basename(folder), name), text: readFileSync(join(folder, name), "utf8") };
  }
}

/** Links are not followed: package managers' links form cycles. */
function list(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (NOT_WRITTEN_BY_HAND.test(path)) return [];
    if (entry.isDirectory()) return list(root, path);
    return entry.isFile() && SOURCE.test(path) ? path : [];
  });
}
