import { countTokens } from "@keepline/core";
import { pickFacts } from "../layers/pick-facts.ts";
import { rankNotes } from "./rank-notes.ts";
import type { Turns } from "./read-turns.ts";

const STEPS_HEADING = "Finished steps, oldest first:";
const UNLISTED = /^\((\d+) earlier steps are not listed\)$/;
/** The list of steps may take this share of a digest, and the notes get the rest. */
const STEPS_SHARE = 0.6;

/** The turns within a number of tokens: their key sentences by the engine's ranking, then the list of finished steps. */
export async function digest(
  { lines, steps, earlier }: Turns,
  task: string,
  maxTokens: number,
): Promise<string> {
  const before = splitDigest(earlier.body);
  // Of a step that was repeated, the last time is listed.
  const distinct = [...new Set([...before.steps, ...steps].reverse())].reverse();
  const list = listSteps(distinct, before.unlisted, maxTokens * STEPS_SHARE);

  const ranked = await rankNotes(
    [{ role: "summary", content: before.notes }, ...lines.filter(({ role }) => role !== "summary")],
    task,
    maxTokens,
  );
  const tokens = Math.max(0, maxTokens - countTokens(`\n\n${list}`) - 1);
  const { layer } = pickFacts(ranked, { tokens, rankedShare: 1, mentionShare: 0 });
  // Notes that are carried over have their speakers already.
  return `${layer.text.replace(/^summary: /, "")}\n\n${list}`.trim();
}

function listSteps(steps: readonly string[], unlistedBefore: number, maxTokens: number): string {
  const unlistedLine = (count: number) => (count > 0 ? [`(${count} earlier steps are not listed)`] : []);
  let left =
    maxTokens - countTokens([STEPS_HEADING, ...unlistedLine(unlistedBefore + steps.length)].join("\n"));
  if (left < 0 || unlistedBefore + steps.length === 0) return "";
  const from =
    steps.findLastIndex((step) => {
      left -= countTokens(`\n${step}`);
      return left < 0;
    }) + 1;
  return [STEPS_HEADING, ...unlistedLine(unlistedBefore + from), ...steps.slice(from)].join("\n");
}

function splitDigest(body: string): { notes: string; steps: string[]; unlisted: number } {
  const lines = body.split("\n");
  const heading = lines.lastIndexOf(STEPS_HEADING);
  if (heading < 0) return { notes: body, steps: [], unlisted: 0 };
  const unlisted = Number(UNLISTED.exec(lines[heading + 1] ?? "")?.[1] ?? 0);
  return {
    notes: lines.slice(0, heading).join("\n"),
    steps: lines.slice(heading + (unlisted ? 2 : 1)),
    unlisted,
  };
}
