import type { RE2JS } from "re2js";
import type { Expansion } from "../protocol/index.ts";
import { wholeCharacter } from "../text/ranges.ts";
import { fillPage } from "./fill-page.ts";
import { QueryError, quote } from "./query-error.ts";
import type { NumberedLines } from "./read-lines.ts";

const CONTEXT_LINES = 2;
/** With more matches than this, neighbours would crowd the matches themselves off the page. */
const MAX_MATCHES_WITH_CONTEXT = 40;
/** A longer line is shown only around its matches. */
const MAX_LINE_LENGTH = 1000;
const CONTEXT_CHARACTERS = 200;
const WINDOW_LENGTH = 4000;
/** Matching costs the text's length times the size of the compiled pattern. */
const MAX_PROGRAM_SIZE = 2000;

interface Searched extends NumberedLines {
  hits: number[];
}

/** The lines that match, numbered as grep does: `12:` for a match and `13-` for a neighbour. */
export async function searchPattern(
  parts: NumberedLines[],
  pattern: string,
  page?: number,
): Promise<Expansion> {
  const regex = await compile(pattern);
  const searched = parts.map(
    (part): Searched => ({
      ...part,
      hits: part.lines.flatMap(({ text }, index) => (regex.test(text) ? index : [])),
    }),
  );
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

async function compile(pattern: string): Promise<RE2JS> {
  // Imported late, so that a command that only shrinks starts without it.
  const { RE2JS, RE2JSSyntaxException } = await import("re2js");
  let regex: RE2JS;
  try {
    regex = RE2JS.compile(pattern, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    const cause = error instanceof RE2JSSyntaxException ? error.getDescription() : error;
    throw new QueryError(
      `The pattern is not valid: ${cause}. Put \\ before a literal ( [ * + or ?. Lookaround and backreferences are not supported.`,
    );
  }
  if (regex.programSize() > MAX_PROGRAM_SIZE)
    throw new QueryError("The pattern is too large. Search for a simpler one.");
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
      const line = lines[index]!.text;
      const number = firstLine + index;
      if (!isHit.has(index)) yield `${number}-${excerpt(line, 0, MAX_LINE_LENGTH)}`;
      else if (line.length <= MAX_LINE_LENGTH) yield `${number}:${line}`;
      else for (const text of aroundMatches(line, regex)) yield `${number}:${text}`;
    }
  }
}

/** Searches window by window: each search of the whole line could read to its end, once for every match. */
function* aroundMatches(line: string, regex: RE2JS): Generator<string> {
  let isShown = false;
  for (let from = 0; from < line.length; ) {
    // The character before the window keeps ^ from matching at its start.
    const base = Math.max(0, wholeCharacter(line, from - 1));
    const window = line.slice(base, from + WINDOW_LENGTH + MAX_LINE_LENGTH);
    const matcher = regex.matcher(window);
    if (!regex.test(window) || !matcher.find(from - base) || matcher.start() > WINDOW_LENGTH + 1) {
      from = wholeCharacter(line, from + WINDOW_LENGTH);
      continue;
    }
    const end = base + Math.min(matcher.end(), matcher.start() + MAX_LINE_LENGTH) + CONTEXT_CHARACTERS;
    yield excerpt(line, Math.max(0, base + matcher.start() - CONTEXT_CHARACTERS), end);
    isShown = true;
    // Going on from before the end of what was shown finds a match that crosses that end.
    from = end >= line.length ? end : wholeCharacter(line, end - CONTEXT_CHARACTERS / 2);
  }
  if (!isShown) yield `${excerpt(line, 0, CONTEXT_CHARACTERS)} [The match is too long to show.]`;
}

function excerpt(line: string, start: number, end: number): string {
  const text = line.slice(wholeCharacter(line, start), wholeCharacter(line, end));
  return `${start > 0 ? "…" : ""}${text}${end < line.length ? "…" : ""}`;
}
