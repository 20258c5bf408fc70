/** What a call's arguments say about its result. Tools name their arguments freely, so these are only hints. */
export interface Call {
  /** The arguments' values, as text to match. */
  text: string;
  /** The file that it reads. */
  path?: string;
  /** Whether it asks for particular lines. */
  asksForRange: boolean;
}

const MAX_TEXT_CHARS = 1000;
const MAX_VALUES = 200;
const PATH_KEY = /^(?:file_?|target_?|absolute_?|relative_?)?(?:path|file|filename|uri)$/i;
const RANGE_KEY =
  /^(?:view_?range|range|lines|offset|(?:start|end|from|to)_?line\w*|line_?(?:start|end|range|number))$/i;
const READ_COMMAND =
  /(?:^|&& )(?:cat|nl|sed|head|tail|open)\b[^|;&]*?\s["']?([^\s|;&"']+\.\w+)["']?\s*(?:$|\|)/;
const RANGE_COMMAND = /\bsed -n ["']?\d+,\+?\d+p|\b(?:head|tail) -n? ?\+?\d/;

export function readCall(args: unknown): Call {
  const call: Call = { text: "", asksForRange: false };
  const pending: [key: string, value: unknown][] = [
    ["", typeof args === "string" ? parseOrKeep(args) : args],
  ];
  for (const [key, value] of pending) {
    if (value === null || value === undefined) continue;
    if (RANGE_KEY.test(key)) call.asksForRange = true;
    else if (typeof value === "object")
      pending.push(...Object.entries(value).slice(0, Math.max(0, MAX_VALUES - pending.length)));
    // Small numbers are page sizes and the like. Large ones are ids.
    else if (typeof value === "string" || (typeof value === "number" && value > 1000)) {
      const text = String(value).slice(0, MAX_TEXT_CHARS);
      call.path ??= PATH_KEY.test(key) ? text : READ_COMMAND.exec(text)?.[1];
      call.asksForRange ||= RANGE_COMMAND.test(text);
      if (call.text.length < MAX_TEXT_CHARS) call.text += `${text}\n`;
    }
  }
  return { ...call, text: call.text.trim() };
}

function parseOrKeep(args: string): unknown {
  try {
    return JSON.parse(args);
  } catch {
    return args;
  }
}
