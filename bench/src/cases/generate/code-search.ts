import { plainForm } from "../measure.ts";
import { chance, type Draft, fill, pick } from "./random.ts";
import type { SourceFile } from "./source-files.ts";

/** Line indexes, each end excluded. */
interface Documented {
  name: string;
  signature: number;
  end: number;
  comment: { start: number; end: number };
}

const COMMENT = /^\s*(\/\/|\/\*|\*)/;
const BRACE_SIGNATURE =
  /^\s*(?:func (?:\([^)]*\) )?|[\w<>[\],.?*&: ]* )?[*&]?(\w+)(?:<[^(]*>)?\(.*[^;]\{\s*$/;
const KEYWORD = /^(if|for|while|switch|catch|function|synchronized|constructor)$/;

const INTENTS = [
  "{description}",
  "{description}",
  "Find the function that matches this description: {description}",
  "{Where is|Show me|I need to change} the code that does this? {description}",
  "I'm looking for one function in this file. {Its purpose|What it does}: {description} {Let me find it.|}",
];

const GUTTERS: ((line: string, number: number) => string)[] = [
  (line, number) => `${String(number).padStart(6)}\t${line}`,
  (line, number) => `${String(number).padStart(6)}→${line}`,
  (line, number) => `${number}: ${line}`,
];

/** A file searched by one function's doc comment, which is taken out of it. */
export function codeSearchCase({ path, text }: SourceFile): Draft | undefined {
  const lines = text.split(/\r?\n/);
  const functions = path.endsWith(".py") ? pythonFunctions(lines) : braceFunctions(lines);
  const candidates = functions.filter(
    (found) => describe(found, lines).split(" ").length >= 10 && bodyOf(found, lines).length >= 3,
  );
  if (functions.length < 4 || candidates.length === 0) return undefined;
  const target = pick(candidates);
  const body = bodyOf(target, lines);
  if (target.end - target.signature > 70) return undefined;

  // Other comments go too, or the only function without one would give the answer away.
  const share = pick([0.3, 0.6, 1]);
  const removed = functions.filter((found) => found === target || chance(share));
  const kept = lines.filter(
    (_, at) => !removed.some(({ comment }) => at >= comment.start && at < comment.end),
  );
  const gutter = chance(0.4) ? pick(GUTTERS) : undefined;
  const spread = [0, 0.5, 1].map((place) => body[Math.round(place * (body.length - 1))] ?? "");
  return {
    group: path,
    ...pick([
      { tool: "read_file", args: { path } },
      { tool: "bash", args: { command: `cat ${path}` } },
    ]),
    intent: fill(pick(INTENTS), { description: () => describe(target, lines) }).trim(),
    output: kept.map((line, at) => gutter?.(line, at + 1) ?? line).join("\n"),
    evidence: [lines[target.signature] ?? "", ...spread].map((line) => line.trim()),
  };
}

function pythonFunctions(lines: string[]): Documented[] {
  return lines.flatMap((line, signature) => {
    const [, indent = "", name] = /^(\s*)(?:async )?def (\w+)\(.*:$/.exec(line) ?? [];
    const start = signature + 1;
    if (!name || !/^\s*r?"""/.test(lines[start] ?? "")) return [];
    const close = after(lines, signature, (text, at) => text.split('"""').length > (at === start ? 2 : 1));
    const end = after(lines, close, (text) => text.trim() !== "" && text.search(/\S/) <= indent.length);
    return { name, signature, end, comment: { start, end: close + 1 } };
  });
}

function braceFunctions(lines: string[]): Documented[] {
  return lines.flatMap((line, signature) => {
    const name = line.length < 200 ? BRACE_SIGNATURE.exec(line)?.[1] : undefined;
    if (!name || KEYWORD.test(name)) return [];
    let commentEnd = signature;
    while (/^\s*(@|#\[)/.test(lines[commentEnd - 1] ?? "")) commentEnd--;
    let start = commentEnd;
    while (COMMENT.test(lines[start - 1] ?? "")) start--;
    const closing = `${line.slice(0, line.search(/\S/))}}`;
    const end = after(lines, signature, (text) => text.startsWith(closing));
    return start < commentEnd ? { name, signature, end, comment: { start, end: commentEnd } } : [];
  });
}

function after(lines: string[], from: number, test: (line: string, at: number) => boolean): number {
  let at = from + 1;
  while (at < lines.length && !test(lines[at] ?? "", at)) at++;
  return at;
}

/** The comment's prose, without the function's own name: a searcher does not know that. */
function describe({ name, comment }: Documented, lines: string[]): string {
  return lines
    .slice(comment.start, comment.end)
    .map((line) => line.replace(/^\s*(\/\/+|\/\*+|\*+\/?|r?""")|(\*\/|""")\s*$/g, ""))
    .join(" ")
    .replace(/\{@\w+ ([^}]*)\}/g, "$1")
    .replace(/(\s@\w|>>>|:param|\sArgs:|Parameters\s+---).*/, "")
    .replace(/<\/?\w+>/g, "")
    .replace(new RegExp(`\\b${name}\\b`, "g"), "it")
    .trim()
    .replace(/^it /, "")
    .split(/\s+/)
    .slice(0, 90)
    .join(" ");
}

/** Lines of the body with enough words to be told from others. */
function bodyOf({ signature, end, comment }: Documented, lines: string[]): string[] {
  return lines
    .slice(Math.max(signature + 1, comment.end), end)
    .filter((line) => !/^\s*(#|\/\/|\/\*|\*)/.test(line) && plainForm(line).length >= 18);
}
