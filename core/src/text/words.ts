import { stem } from "porter2";

const SPACE = 1;
const SYMBOL = 2;
const UNSPACED = 3;
const LOWER = 4;
const UPPER = 5;
const DIGIT = 6;

const CLASS_PATTERNS = [
  [SPACE, /\s/],
  [DIGIT, /\p{Nd}/u],
  [
    UNSPACED,
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u,
  ],
  [UPPER, /\p{Lu}/u],
  [LOWER, /[\p{L}\p{M}]/u],
] as const;
const HASH_SEED = 0x1c9dc5;
const classes = new Uint8Array(0x10000);

function classAt(text: string, at: number): number {
  if (at >= text.length) return SPACE;
  const code = text.charCodeAt(at);
  return classes[code] || classify(code);
}

function classify(code: number): number {
  const character = String.fromCharCode(code);
  classes[code] = CLASS_PATTERNS.find(([, pattern]) => pattern.test(character))?.[0] ?? SYMBOL;
  return classes[code];
}

/** `hash` ignores ASCII case and fits a small integer. */
export type WordVisitor = (start: number, end: number, hash: number, hasDigit: boolean) => void;

/**
 * Visits a text's words without making strings of them, which is most of the engine's speed. Identifiers
 * split at underscores and capitals, and scripts without spaces give pairs of characters.
 * Returns an estimate of the text's tokens.
 */
export function scanWords(text: string, visit: WordVisitor): number {
  const { length } = text;
  let tokens = 0;
  let start = 0;
  let hash = 0;
  let changes = 0;
  let lastChange = 0;
  let hasDigit = false;
  let previous = SPACE;
  for (let at = 0; at <= length; at++) {
    const code = at < length ? text.charCodeAt(at) : 32;
    const kind = classes[code] || classify(code);
    if (kind >= LOWER) {
      if (previous < LOWER) {
        start = at;
        hash = HASH_SEED;
        changes = 0;
        hasDigit = false;
      } else if (kind !== previous && !(previous === UPPER && kind === LOWER && at === start + 1)) {
        changes++;
        lastChange = at;
      }
      hasDigit ||= kind === DIGIT;
      hash = mixHash(hash, code < 128 ? code | 32 : code);
    } else {
      if (previous >= LOWER) {
        if (changes > 0 && !hasDigit) visitHumps(text, start, at, visit);
        else visit(start, at, hash >> 1, hasDigit);
        // "libssl3" also answers to "libssl".
        if (changes === 1 && previous === DIGIT && lastChange - start > 3)
          visit(start, lastChange, hashOf(text, start, lastChange), false);
        const charsPerToken = hasDigit || text.charCodeAt(start) > 0x24f ? 4.5 : 16;
        tokens += 0.8 + changes * (hasDigit ? 0.9 : 0.5) + (at - start) / charsPerToken;
      }
      if (kind === UNSPACED) {
        const end = classAt(text, at + 1) === UNSPACED ? at + 2 : at + 1;
        if (end > at + 1 || previous !== UNSPACED) visit(at, end, hashOf(text, at, end), false);
        tokens += code < 0x2000 ? 0.4 : 0.8;
      } else if (kind === SYMBOL) tokens += previous === SYMBOL ? 0.1 : 0.8;
      // Indents cost a token however deep.
      else if (previous === SPACE && at === 1) tokens += 1;
    }
    previous = kind;
  }
  return tokens;
}

/** "parseHTTPHeader" gives "parse", "HTTP" and "Header". */
function visitHumps(text: string, start: number, end: number, visit: WordVisitor): void {
  let from = start;
  for (let at = start + 1; at <= end; at++) {
    const startsHump =
      classAt(text, at) === UPPER && (classAt(text, at - 1) === LOWER || classAt(text, at + 1) === LOWER);
    if (at < end && !startsHump) continue;
    visit(from, at, hashOf(text, from, at), false);
    from = at;
  }
}

function hashOf(text: string, start: number, end: number): number {
  let hash = HASH_SEED;
  for (let at = start; at < end; at++) {
    const code = text.charCodeAt(at);
    hash = mixHash(hash, code < 128 ? code | 32 : code);
  }
  return hash >> 1;
}

export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

const NOT_ASCII = /[^\0-\x7f]/;
const ARABIC_ARTICLE = /^[وبفك]?ال(?=...)/;
/** Cutting words short is a fair stemmer for most languages that inflect at the end. */
const STEM_CHARS = 6;

/** The form in which a word is compared. */
export function termOf(word: string): string {
  const lower = word.toLowerCase();
  if (!NOT_ASCII.test(lower)) return lower.length > 3 && lower.length < 30 ? stem(lower) : lower;
  return lower.normalize().replace(ARABIC_ARTICLE, "").slice(0, STEM_CHARS);
}

/** A text's words in the form in which they are compared, in order. */
export function terms(text: string): string[] {
  const found: string[] = [];
  scanWords(text, (start, end) => found.push(termOf(text.slice(start, end))));
  return found;
}
