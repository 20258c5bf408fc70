const SAMPLE_CHARS = 4000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what tell bytes from text
const NOT_TEXT = /[\0-\x07\x0e-\x1a\ufffd]/g;
const UTF_16 = /(?:[ -~]\0){12}/;

/** What an output is, where that is nothing a model can read. Ranking its parts would only show more of it. */
export function describeOpaque(output: string): string | undefined {
  const middle = Math.max(0, (output.length - SAMPLE_CHARS) >> 1);
  const samples = [0, middle].map((start) => output.slice(start, start + SAMPLE_CHARS));
  if (samples.every((text) => (text.match(NOT_TEXT)?.length ?? 0) > text.length * 0.15))
    return samples.every((text) => UTF_16.test(text)) ? "UTF-16 that was read as UTF-8" : "binary data";
  return undefined;
}
