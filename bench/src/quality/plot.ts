import { distinct, type Figure, figureOf } from "./figures.ts";
import type { Outcome, Setting } from "./measure-quality.ts";
import type { MethodName } from "./method-process.ts";

const AREA = { left: 64, right: 560, top: 24, bottom: 384 };
const COLOURS: Record<MethodName, string> = {
  "first-and-last": "#999999",
  "bm25-chunks": "#444444",
  tooltrim: "#e69f00",
  headroom: "#cc79a7",
  fast: "#56b4e9",
  balanced: "#0072b2",
  best: "#009e73",
};
const MARKS: [Setting, label: string, path: string][] = [
  ["default", "default settings", "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0"],
  [2000, "2,000 tokens", "m-4-4h8v8h-8z"],
  [600, "600 tokens", "m0-5l5 9h-10z"],
];

const x = (removed: number) => Math.round(AREA.left + removed * (AREA.right - AREA.left));
const y = (kept: number) => Math.round(AREA.bottom - kept * (AREA.bottom - AREA.top));
const point = ({ kept, removed }: Figure) => `${x(removed)} ${y(kept)}`;
const text = (left: number, top: number, content: string, attributes = "") =>
  `<text x="${left}" y="${top}" ${attributes}>${content}</text>`;

/** An SVG of kept against removed: one line a method, one mark a setting. Up and to the right is better. */
export function plot(outcomes: Outcome[]): string {
  const methods = distinct(outcomes.map(({ method }) => method));
  const grid = [0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((share) => [
    `<path d="M${x(share)} ${AREA.top}V${AREA.bottom}M${AREA.left} ${y(share)}H${AREA.right}" stroke="#e4e4e4"/>`,
    text(x(share), AREA.bottom + 20, `${share * 100}%`, 'text-anchor="middle"'),
    text(AREA.left - 8, y(share) + 4, `${share * 100}%`, 'text-anchor="end"'),
  ]);
  const series = methods.flatMap((method) => {
    const marks = MARKS.flatMap(([setting, , path]) => {
      const figure = figureOf(outcomes, method, setting);
      return figure ? { figure, path } : [];
    }).sort((a, b) => a.figure.removed - b.figure.removed);
    return [
      `<path d="M${marks.map(({ figure }) => point(figure)).join("L")}" fill="none" stroke="${COLOURS[method]}" stroke-width="1.5"/>`,
      ...marks.map(({ figure, path }) => `<path d="M${point(figure)}${path}" fill="${COLOURS[method]}"/>`),
    ];
  });
  const legend = [
    ...methods.toReversed().map((method) => [method, "m-8-2h16v4h-16z", COLOURS[method]]),
    ...MARKS.map(([, label, path]) => [label, path, "#666666"]),
  ].flatMap(([label = "", path, colour], row) => {
    const top = AREA.top + 8 + 22 * row + (row >= methods.length ? 16 : 0);
    return [
      `<path d="M${AREA.right + 32} ${top}${path}" fill="${colour}"/>`,
      text(AREA.right + 48, top + 4, label),
    ];
  });
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 730 440" font-family="sans-serif" font-size="13" fill="#222222">',
    "<title>Cases that keep the needed text, against tokens removed</title>",
    '<rect width="730" height="440" fill="#ffffff"/>',
    ...grid,
    text(x(0.5), AREA.bottom + 44, "Tokens removed", 'text-anchor="middle"'),
    text(-y(0.5), 16, "Cases that keep the needed text", 'text-anchor="middle" transform="rotate(-90)"'),
    ...series,
    ...legend,
    "</svg>\n",
  ].join("\n");
}
