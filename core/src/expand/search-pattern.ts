import { RE2JS } from "re2js";
import { characterStart } from "../protocol/expand-page.ts";
import type { Expansion } from "../protocol/index.ts";
import { fillPage } from "./fill-page.ts";
import { QueryError, quote } from "./query-error.ts";
import type { NumberedText } from "./read-lines.ts";

const CONTEXT_LINES = 2;
/** With more matches than this, neighbours would crowd the matches themselves off the page. */
const MAX_MATCHES_WITH_CONTEXT = 40;
/** A longer line is shown only around its matches. */
const MAX_LINE_LENGTH = 1000;
const CONTEXT_CHARACTERS = 200;
/** Matching costs the text's length times the size of the compiled pattern. */
const MAX_PATTERN_LENGTH = 1000;
const MAX_PROGRAM_SIZE = 2000;

interface Searched {
  lines: string[];
  firstLine: number;
  hits: number[];
}

/** The lines that match, numbered as grep does: `12:` for a match and `13-` for a neighbour. */
export function searchPattern(parts: NumberedText[], pattern: string, page?: number): Expansion {
  const regex = compile(pattern);
  const searched = parts.map(({ text, firstLine }): Searched => {
    const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
    return { lines, firstLine, hits: lines.flatMap((line, index) => (regex.test(line) ? index : [])) };
  });
  const total = searched.reduce((sum, { hits }) => sum + hits.length, 0);
  if (total === 0)
    return { text: `[No line matches ${quote(pattern)}. Try a shorter pattern, or a question.]` };

  function* entries() {
    for (const part of searched)
      yield* showHits(part, regex, total > MAX_MATCHES_WITH_CONTEXT ? 0 : CONTEXT_LINES);
  }
  return fillPage(
    `[${total} ${total === 1 ? "line matches" : "lines match"} ${quote(pattern)}]`,
    entries(),
    page,
  );
}

function compile(pattern: string): RE2JS {
  const tooLarge = new QueryError("The pattern is too large. Search for a shorter one.");
  if (pattern.length > MAX_PATTERN_LENGTH) throw tooLarge;
  let regex: RE2JS;
  try {
    regex = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const cause = error instanceof Error ? error.message : "";
    throw new QueryError(
      `${cause}. Put \\ before a literal ( [ * + or ?. Lookaround and backreferences are not supported.`,
    );
  }
  if (regex.programSize() > MAX_PROGRAM_SIZE) throw tooLarge;
  return regex;
}

function* showHits({ lines, firstLine, hits }: Searched, regex: RE2JS, context: number): Generator<string> {
  const isHit = new Set(hits);
  let next = 0;
  for (const hit of hits) {
    const from = Math.max(next, hit - context);
    if (context > 0 && next > 0 && from > next) yield "--";
    next = Math.min(lines.length, hit + context + 1);
    for (let index = from; index < next; index++) {
      const line = lines[index]!;
      const number = firstLine + index;
      if (!isHit.has(index)) yield `${number}-${excerpt(line, 0, MAX_LINE_LENGTH)}`;
      else if (line.length <= MAX_LINE_LENGTH) yield `${number}:${line}`;
      else for (const text of aroundMatches(line, regex)) yield `${number}:${text}`;
    }
  }
}

function* aroundMatches(line: string, regex: RE2JS): Generator<string> {
  const matcher = regex.matcher(line);
  // A search resumes before the end of what was shown, so that no match hides across that edge.
  for (let from = 0; from < line.length && matcher.find(from); ) {
    const matchEnd = Math.min(matcher.end(), matcher.start() + MAX_LINE_LENGTH);
    const end = matchEnd + CONTEXT_CHARACTERS;
    yield excerpt(line, Math.max(0, matcher.start() - CONTEXT_CHARACTERS), end);
    if (end >= line.length) return;
    from = characterStart(line, Math.max(matcher.end(), end - CONTEXT_CHARACTERS / 2));
  }
}

function excerpt(line: string, start: number, end: number): string {
  const text = line.slice(characterStart(line, start), characterStart(line, end));
  return `${start > 0 ? "…" : ""}${text}${end < line.length ? "…" : ""}`;
}
