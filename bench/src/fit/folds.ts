import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Weights } from "@keepline/core";
import type { Case } from "../cases/index.ts";

/** How cases are held out of a fit: a share of the groups at a time, or a whole suite at a time. */
export type Split = "group" | "suite";

const GROUP_FOLDS = 5;
const fileOf = (split: Split) =>
  fileURLToPath(new URL(`../../../.cache/folds-by-${split}.json`, import.meta.url));

export function foldOf({ group, suite }: Case, split: Split): string {
  return split === "suite"
    ? suite
    : String(createHash("sha256").update(group).digest().readUInt32BE() % GROUP_FOLDS);
}

export function saveFolds(folds: Record<string, Weights>, split: Split): void {
  mkdirSync(dirname(fileOf(split)), { recursive: true });
  writeFileSync(fileOf(split), JSON.stringify(folds));
}

/** For a case, the weights that were fitted without it. Undefined until a fit has made them. */
export function loadFolds(split: Split = "group"): ((of: Case) => Weights | undefined) | undefined {
  if (!existsSync(fileOf(split))) return undefined;
  const folds: Record<string, Weights> = JSON.parse(readFileSync(fileOf(split), "utf8"));
  return (of) => folds[foldOf(of, split)];
}
