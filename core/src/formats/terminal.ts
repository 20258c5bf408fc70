import { lineEndOf } from "../text/lines.ts";
import type { Range } from "../text/ranges.ts";
import { ShapedText } from "../text/shaped-text.ts";
import { terms } from "../text/words.ts";
import { asksAboutTime, TROUBLE } from "./signals.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's own codes
const ESCAPE = /\x1b(?:\[[0-9;?]{0,40}[A-Za-z]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[()][A-Z0-9]|[=>78M])/g;
const RED = /[[;](?:31|91|41)[;m]/;
const ENDS_COLOUR = /[[;](?:0*|3\d|9\d)m$/;
const OVERWRITE = /\r[^\r\n]/;
/** CI runners put this before every line, at 17 tokens each. Programs' own logs do not use seven decimals. */
const RUNNER_STAMP = /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z /;

export interface TerminalText {
  shaped: ShapedText;
  red: Range[];
  removed: string;
}

/** What a terminal would have left on screen, line for line. Undefined when that is the output itself. */
export function cleanTerminal(output: string, intent: string | undefined): TerminalText | undefined {
  const hasEscapes = output.includes("\x1b");
  const hasOverwrites =
    OVERWRITE.test(output) && (hasEscapes || lineEndOf(output) === "\n" || /\d%/.test(output));
  const dropsStamps = intent !== undefined && hasRunnerStamps(output) && !asksAboutTime(intent);
  if (!hasEscapes && !hasOverwrites && !dropsStamps) return undefined;

  const shaped = new ShapedText();
  const red: Range[] = [];
  const wanted = new Set(terms(intent ?? "").filter((term) => term.length > 3 || /\d/.test(term)));
  const matters = (part: string) => TROUBLE.test(part) || terms(part).some((term) => wanted.has(term));
  let isRed = false;

  const copy = (part: string, start: number) => {
    if (isRed && part) red.push({ start: shaped.text.length, end: shaped.text.length + part.length });
    shaped.copy(part, start);
  };
  const copyVisible = (part: string, start: number) => {
    let from = 0;
    ESCAPE.lastIndex = 0;
    for (let code = ESCAPE.exec(part); code; code = ESCAPE.exec(part)) {
      copy(part.slice(from, code.index), start + from);
      isRed = RED.test(code[0]) || (isRed && !ENDS_COLOUR.test(code[0]));
      from = ESCAPE.lastIndex;
    }
    copy(part.slice(from), start + from);
  };

  let start = 0;
  for (const line of output.split("\n")) {
    const stampChars = dropsStamps ? (RUNNER_STAMP.exec(line)?.[0].length ?? 0) : 0;
    const parts = line.slice(stampChars).split("\r");
    const last = parts.findLastIndex((part, at) => at === 0 || /\S/.test(part.replace(ESCAPE, "")));
    let partStart = start + stampChars;
    for (let at = 0; at <= last; partStart += parts[at++]!.length + 1) {
      if (at === last) copyVisible(parts[at]!, partStart);
      else if (matters(parts[at]!.replace(ESCAPE, ""))) copyVisible(`${parts[at]} `, partStart);
    }
    start += line.length + 1;
    if (start <= output.length) shaped.copy("\n", start - 1);
  }
  const removed = [hasEscapes && "colours", hasOverwrites && "progress", dropsStamps && "timestamps"];
  return { shaped, red, removed: removed.filter(Boolean).join(", ") };
}

function hasRunnerStamps(output: string): boolean {
  const lines = output.slice(0, 4000).split("\n");
  return lines.filter((line) => RUNNER_STAMP.test(line)).length > lines.length / 2;
}
