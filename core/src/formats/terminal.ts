import { lineEndOf } from "../text/lines.ts";
import type { Range } from "../text/ranges.ts";
import { ShapedText } from "../text/shaped-text.ts";
import { terms } from "../text/words.ts";
import { asksAboutTime, TROUBLE } from "./signals.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the terminal's own codes
const ESCAPE = /\x1b(?:\[[0-9;?]{0,40}[A-Za-z]|\][^\x07\x1b\n]{0,400}(?:\x07|\x1b\\)|[()][A-Z0-9]|[=>78M])/g;
const RED = /[[;](?:31|91|41)[;m]/;
const ENDS_COLOUR = /[[;](?:0*|3\d|9\d)m$/;
const ERASES_LINE = /^.\[[02]?K/;
const PROGRESS = /\d ?%|\d ?\/ ?\d|\d ?[kKMG]i?B|[#=█▉━.]{4}|[⠁-⣿]|^\W{0,4}$/;
/** CI runners put this before every line, at 17 tokens each. Programs' own logs do not use seven decimals. */
const RUNNER_STAMP = /^\uFEFF?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z /;

export interface TerminalText {
  shaped: ShapedText;
  red: Range[];
  removed: string;
}

/** What a terminal would have left on screen, line for line. Undefined when there is nothing to remove. */
export function cleanTerminal(output: string, intent: string | undefined): TerminalText | undefined {
  const lineEnd = lineEndOf(output);
  const dropsStamps = intent !== undefined && hasRunnerStamps(output) && !asksAboutTime(intent);
  if (!dropsStamps && !output.includes("\x1b") && !(lineEnd === "\n" && /\r[^\r\n]/.test(output)))
    return undefined;

  const screen = new Screen();
  const wanted = new Set(terms(intent ?? "").filter((term) => term.length > 3 || /\d/.test(term)));
  const matters = (text: string) => TROUBLE.test(text) || terms(text).some((term) => wanted.has(term));
  let overwritten = 0;
  let start = 0;
  for (const line of output.split(lineEnd)) {
    let from = dropsStamps ? (RUNNER_STAMP.exec(line)?.[0].length ?? 0) : 0;
    for (let to = line.indexOf("\r", from); to >= 0 && to < line.length - 1; to = line.indexOf("\r", from)) {
      const text = line.slice(from, to).replace(ESCAPE, "");
      // A stray carriage return in data overwrites nothing, and the last state of a bar stays on screen.
      const isProgress = ERASES_LINE.test(line.slice(to + 1, to + 6)) || PROGRESS.test(text);
      const isLast =
        text !== "" &&
        line
          .slice(to + 1, to + 60)
          .replace(ESCAPE, "")
          .trim() === "" &&
        line.length - to < 60;
      if (!isProgress || isLast || matters(text)) screen.write(line.slice(from, to + 1), start + from);
      else if (text !== "") overwritten++;
      from = to + 1;
    }
    screen.write(line.slice(from), start + from);
    start += line.length + 1;
    if (start <= output.length) screen.shaped.copy(lineEnd, start - 1);
  }
  const removed = [
    screen.hadEscapes && "colours",
    overwritten > 0 && `${overwritten} overwritten lines`,
    dropsStamps && "timestamps",
  ].filter(Boolean);
  return removed.length > 0
    ? { shaped: screen.shaped, red: screen.red, removed: removed.join(", ") }
    : undefined;
}

function hasRunnerStamps(output: string): boolean {
  const lines = output.slice(0, 4000).split("\n");
  return lines.filter((line) => RUNNER_STAMP.test(line)).length > lines.length / 2;
}

/** Takes text without its escape codes, and notes what they coloured red. */
class Screen {
  readonly shaped = new ShapedText();
  readonly red: Range[] = [];
  hadEscapes = false;
  #isRed = false;

  write(text: string, sourceStart: number): void {
    let from = 0;
    ESCAPE.lastIndex = 0;
    for (let code = ESCAPE.exec(text); code; code = ESCAPE.exec(text)) {
      this.#copy(text.slice(from, code.index), sourceStart + from);
      this.#isRed = RED.test(code[0]) || (this.#isRed && !ENDS_COLOUR.test(code[0]));
      this.hadEscapes = true;
      from = ESCAPE.lastIndex;
    }
    this.#copy(text.slice(from), sourceStart + from);
  }

  #copy(text: string, sourceStart: number): void {
    const start = this.shaped.text.length;
    if (this.#isRed && text !== "") this.red.push({ start, end: start + text.length });
    this.shaped.copy(text, sourceStart);
  }
}
