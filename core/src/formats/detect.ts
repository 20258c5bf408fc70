import type { Line } from "../text/lines.ts";
import { isDefinition, isImport } from "./code.ts";
import { HUNK_HEADER } from "./diff.ts";
import type { Hints } from "./document.ts";
import { withoutGutter } from "./gutter.ts";
import { RECORD_HEADING } from "./log.ts";
import { BRANCH } from "./outline.ts";
import { isSearchLine } from "./search.ts";

const SOURCE_PATH =
  /\.(?:[cm]?[jt]sx?|py[ix]?|go|rs|java|kts?|scala|swift|[ch](?:pp|c)?|cs|rb|php|pl|lua|sh|bash|sql|css|scss|vue|svelte|exs?|hs|ml|dart|zig|r|tf|proto)$/i;
const HTML_START = /<!doctype html|<html[\s>]|<body[\s>]/i;
const HTML_TAG = /<\/(?:div|p|span|a|td|tr|li|h[1-6]|table|ul)>/gi;
const STATEMENT =
  /[;{}]$|^(?:return|if|elif|else|for|while|try|except|end|raise|self\.|let|const|var)\b.*[^.]$|^[\w.[\]]+ [-+:|]?= \S|^(?:\/\/|\/\*|\* |@\w)/;
const KEY_LINE = /^\s*(?:- )*(?:"[^"]{1,80}"|'[^']{1,80}'|[\w./$@-]{1,60}):(?: |$)|^\s+- |^\s*[[\]{}],?$/;
const STAMPED =
  /^\W{0,2}(?:\d{2,4}[-/.]?\d\d[-/.]?\d\d|\w{3} +(?:\w{3} )?\d+ \d\d:|\d\d:\d\d:\d\d|INFO|DEBUG|WARN|ERROR)/;
/** A test runner's line. Tests are often named in sentences, so their words alone read as prose. */
const TEST_STATUS =
  /^\s*(?:[✓✔√✗✘✖✕×❯↓]|(?:--- )?(?:PASS|FAIL|SKIP)\b|(?:not )?ok \d)|\b(?:PASSED|FAILED)\b|\.\.\. ok$/;
/** A compiler's message with its excerpt, or a stack frame. */
const DIAGNOSTIC =
  /^(?:\S+:\d+: )?(?:error|warning|note)(?:\[\w+\])?: |^ +(?:--> \S|\d* *\|(?: +[\^~-]|$)|at \S.*:\d+|File ".*", line \d)/;
const SENTENCE_MARK = /[^.][.?!]["”)]?(?: |$)|[。！？।\u0e00-\u0e7f]|\p{L}, \p{L}/u;
/** ASCII digits and symbols other than the punctuation of sentences. */
const UNSPOKEN = /[#-&(-+\-/-=@[-`{-~]/g;
const SAMPLE_LINES = 80;

export const isSourcePath = (path = "") => SOURCE_PATH.test(path);

export function isHtml(output: string): boolean {
  const head = output.slice(0, 8000).trimStart();
  // A tool may put a few lines of its own before the page.
  const firstTag = head.slice(0, 1000).search(/^[ \t]{0,40}</m);
  if (firstTag < 0 || head.slice(0, firstTag).trim().split(/\n+/).length > 3) return false;
  const isXml = head.startsWith("<?xml");
  return (
    HTML_START.test(head.slice(0, 3000)) ||
    (!isXml && (output.slice(0, 60_000).match(HTML_TAG)?.length ?? 0) >= 3)
  );
}

type LineFormat = "diff" | "code" | "search" | "xml" | "indented" | "tree" | "prose" | "records" | "log";

/** Tells the formats that are read line by line apart, from lines spread over the whole text. */
export function detectLineFormat(
  lines: readonly Line[],
  isNumbered: boolean,
  { path }: Hints,
  isFromTerminal: boolean,
): LineFormat {
  const step = Math.max(1, lines.length / SAMPLE_LINES);
  const sample: string[] = [];
  for (let at = 0; at < lines.length; at += step) {
    const text = lines[Math.floor(at)]!.text.slice(0, 400);
    const content = isNumbered ? withoutGutter(text) : text;
    if (content.trim() !== "") sample.push(content);
  }
  const share = (test: (line: string) => boolean) => sample.filter(test).length / Math.max(1, sample.length);

  if (share((line) => /^[-+ @]/.test(line)) > 0.5 && lines.some((line) => HUNK_HEADER.test(line.text)))
    return "diff";
  if (lines.slice(0, 5).some((line) => RECORD_HEADING.test(line.text))) return "records";
  if (share((line) => BRANCH.test(line)) > 0.6) return "tree";
  const reports = share((line) => TEST_STATUS.test(line) || DIAGNOSTIC.test(line));
  if (reports > 0.2 && !isSourcePath(path)) return "log";
  if (!isNumbered && share((line) => STAMPED.test(line)) > 0.4 && share(isSpoken) < 0.5) return "log";
  if (!isNumbered && share(isSearchLine) > 0.6) return "search";
  if (isFromTerminal && !isSourcePath(path)) return "log";
  if (share((line) => /^\s*<[\w/?!]/.test(line)) > 0.6) return isNumbered ? "code" : "xml";

  const declares = share((line) => isDefinition(line.trim()) || isImport(line.trim()));
  const states = share((line) => STATEMENT.test(line.trim()));
  const isMarkdown = share((line) => /^(?:```|#{2,4} \w)/.test(line)) > 0.03 && !isSourcePath(path);
  if (!isMarkdown && declares > 0 && declares + states > (isNumbered || isSourcePath(path) ? 0.08 : 0.3))
    return "code";
  if (isSourcePath(path) && (isNumbered || states > 0.1)) return "code";
  if (share((line) => KEY_LINE.test(line)) > 0.7 && share((line) => /^\s/.test(line)) > 0.3)
    return isNumbered ? "code" : "indented";

  if (isMarkdown) return "prose";
  const chars = (part: string[]) => part.reduce((sum, line) => sum + line.length, 0);
  const spoken = sample.filter(isSpoken);
  // Logs are often in words too, but seldom in sentences.
  const hasSentences = spoken.filter((line) => SENTENCE_MARK.test(line)).length > spoken.length * 0.25;
  return hasSentences && chars(spoken) > chars(sample) * 0.5 ? "prose" : "log";
}

/** Whether a line reads as language: nearly all letters and spaces. */
function isSpoken(line: string): boolean {
  const start = line.slice(0, 160);
  const hasWords = / \S+ \S+ \S+ /.test(start) || /[^\0-\u0dff]{8}/.test(start);
  return hasWords && (start.match(UNSPOKEN)?.length ?? 0) < start.length * 0.16;
}
