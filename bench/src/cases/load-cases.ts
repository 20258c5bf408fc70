import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { z } from "zod";

const CASE_FILE = /\.jsonl(\.gz)?$/;

const storedCase = z.object({
  id: z.coerce.string().optional(),
  suite: z.string().optional(),
  group: z.coerce.string().optional(),
  tool: z.string().nullish(),
  args: z.unknown().optional(),
  intent: z.string().nullish(),
  output: z.string(),
  evidence: z.array(z.string()).min(1),
});

export interface Case {
  id: string;
  suite: string;
  /** Cases of one group share a source, so they stay on one side of any split. */
  group: string;
  tool?: string;
  args?: unknown;
  intent?: string;
  output: string;
  /** Strings that must stand in the view. The engine never sees them. */
  evidence: string[];
}

/** Reads `.jsonl` and `.jsonl.gz` files, or folders of them. Files of whole conversations are passed over. */
export function loadCases(...paths: string[]): Case[] {
  const files = paths.flatMap((path) => {
    if (!statSync(path).isDirectory()) return path;
    const names = readdirSync(path).filter((name) => CASE_FILE.test(name));
    return names.sort().map((name) => join(path, name));
  });
  const cases = files.flatMap(readCases);
  if (cases.length === 0)
    throw new Error(`No cases in ${paths.join(", ")}: expected .jsonl or .jsonl.gz files.`);
  return cases;
}

function readCases(file: string): Case[] {
  const bytes = readFileSync(file);
  const text = new TextDecoder().decode(file.endsWith(".gz") ? gunzipSync(bytes) : bytes);
  const name = basename(file).replace(CASE_FILE, "");
  return text.split("\n").flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const record = JSON.parse(line);
      if (record.messages) return [];
      const { id = `${name}-${index + 1}`, suite = name, group = id, ...rest } = storedCase.parse(record);
      return { ...rest, id, suite, group, tool: rest.tool ?? undefined, intent: rest.intent ?? undefined };
    } catch (error) {
      const cause = error instanceof z.ZodError ? z.prettifyError(error) : error;
      throw new Error(`Line ${index + 1} of ${file} is not a case: ${cause}`);
    }
  });
}
