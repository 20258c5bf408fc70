import { Parser } from "htmlparser2";
import type { Range } from "../text/ranges.ts";
import { ShapedText } from "../text/shaped-text.ts";

export interface Link extends Range {
  url: string;
}

export interface ReadablePage {
  /** Markdown-like text: a line a block, `#` before headings, and bars between cells. */
  shaped: ShapedText;
  links: Link[];
  /** Link text and navigation, in order. */
  chrome: Range[];
}

const tags = (names: string) => new Set(names.split(" "));
const UNREAD = tags("script style svg template iframe");
const CHROME = tags("a nav footer aside select button");
const BLOCKS = tags(
  "address article aside blockquote body br caption dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main nav ol option p pre section summary title ul",
);
/** A cell that holds more than this lays out a page, and its blocks get their own lines. */
const MAX_CELL_CHARS = 300;
/** Spans are filled in only this far, or a small page could spell out a huge table. */
const MAX_SPANNED_COLUMNS = 24;
/** The parser's work for each tag grows with the nesting. */
const MAX_DEPTH = 2000;

/** A page's readable text. Undefined when it nests too deeply to be a real page. */
export function readPage(html: string): ReadablePage | undefined {
  const page = new PageWriter();
  let depth = 0;
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (++depth > MAX_DEPTH) parser.pause();
      page.open(name, attributes);
    },
    ontext: (text) => page.write(text, parser.startIndex, parser.endIndex + 1),
    onclosetag(name) {
      if (depth <= MAX_DEPTH) depth--;
      page.close(name);
    },
  });
  parser.end(html);
  return depth > MAX_DEPTH ? undefined : page;
}

class PageWriter implements ReadablePage {
  readonly shaped = new ShapedText();
  readonly links: Link[] = [];
  readonly chrome: Range[] = [];
  /** Layout waits for the next text, so that empty elements leave nothing behind. */
  #gap: "" | " " | "\n" | "\n\n" = "";
  #prefix = "";
  #unread = 0;
  #preformatted = 0;
  #chromeDepth = 0;
  #chromeStart = 0;
  #link: Link | undefined;
  #cellStart = -1;
  #rowHasText = false;
  #column = 0;
  #lastColumns = 1;
  /** For each column, how many more rows a cell from above fills. */
  #spans: number[] = [];

  get #at(): number {
    return this.shaped.text.length;
  }

  open(name: string, attributes: Record<string, string>): void {
    // Hidden blocks are often tabs that a reader can open. Hidden spans are sort keys and the like.
    if (
      this.#unread > 0 ||
      UNREAD.has(name) ||
      (name === "span" && /display: ?none/.test(attributes.style ?? ""))
    ) {
      this.#unread++;
      return;
    }
    if (name === "pre") this.#preformatted++;
    if (CHROME.has(name) && this.#chromeDepth++ === 0) this.#chromeStart = this.#at;
    if (name === "a" && /^(?!#|javascript:|data:)\S{1,300}$/.test(attributes.href ?? "")) {
      this.#link = { start: this.#at, end: this.#at, url: attributes.href! };
    }
    if (name === "td" || name === "th")
      this.#openCell(Number(attributes.colspan), Number(attributes.rowspan));
    else this.#edge(name);
    if (/^h[1-6]$/.test(name) && this.#cellStart < 0) this.#prefix = `${"#".repeat(Number(name[1]))} `;
  }

  close(name: string): void {
    if (this.#unread > 0) {
      this.#unread--;
      return;
    }
    if (name === "pre") this.#preformatted--;
    if (CHROME.has(name) && --this.#chromeDepth === 0)
      this.chrome.push({ start: this.#chromeStart, end: this.#at });
    if (name === "a" && this.#link) {
      if (this.#at > this.#link.start) this.links.push({ ...this.#link, end: this.#at });
      this.#link = undefined;
    }
    if (/^h[1-6]$/.test(name) && this.#cellStart < 0) this.#prefix = "";
    this.#edge(name);
  }

  write(text: string, sourceStart: number, sourceEnd: number): void {
    if (this.#unread > 0) return;
    const lead = this.#preformatted > 0 ? 0 : text.search(/\S/);
    if (lead !== 0) this.#gap ||= " ";
    if (lead < 0) return;
    const visible = this.#preformatted > 0 ? text : text.trim();
    const trail = text.length - lead - visible.length;
    this.shaped.insert((this.#at > 0 ? this.#gap : "") + this.#prefix);
    this.shaped.copy(
      this.#preformatted > 0 ? visible : visible.replace(/\s{2,}|[^\S ]/g, " "),
      sourceStart + lead,
      sourceEnd - trail,
    );
    this.#gap = trail > 0 ? " " : "";
    this.#prefix = "";
    this.#rowHasText = this.#cellStart >= 0;
  }

  #edge(name: string): void {
    if (name === "tr" || name === "table") {
      if (this.#rowHasText) this.shaped.insert(` ${this.#prefix}|`);
      if (name === "table") this.#spans = [];
      this.#gap = name === "table" || this.#gap === "\n\n" ? "\n\n" : "\n";
      this.#prefix = "";
      this.#rowHasText = false;
      this.#cellStart = -1;
      this.#column = 0;
    } else if (BLOCKS.has(name) && this.#gap !== "\n\n") {
      const isInCell = this.#cellStart >= 0 && this.#at - this.#cellStart < MAX_CELL_CHARS;
      this.#gap = isInCell && this.#gap !== "\n" ? " " : "\n";
    }
  }

  /** Spanned columns get empty cells, and spanned rows a "^", so that every value stays under its header. */
  #openCell(columns: number, rows: number): void {
    for (; (this.#spans[this.#column] ?? 0) > 0; this.#column++) {
      this.#spans[this.#column]!--;
      this.#prefix += "| ^ ";
    }
    this.#prefix += "| ".repeat(this.#column > 0 && this.#rowHasText ? this.#lastColumns : 1);
    this.#lastColumns = Math.max(1, Math.min(columns || 1, MAX_SPANNED_COLUMNS - this.#column));
    const spannedRows = this.#column < MAX_SPANNED_COLUMNS ? (rows || 1) - 1 : 0;
    for (let left = this.#lastColumns; left > 0; left--) this.#spans[this.#column++] = spannedRows;
    this.#gap ||= " ";
    this.#cellStart = this.#at;
  }
}
