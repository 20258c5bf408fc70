import { readDocument } from "./formats/read-document.ts";
import type { KeptRange } from "./protocol/shrink.ts";
import { noteFor } from "./render/note.ts";
import { analyse } from "./score/analysis.ts";
import { discountSeen } from "./score/discount-seen.ts";
import type { EngineOptions } from "./score/models.ts";
import { readQuery } from "./score/query.ts";
import { rank } from "./score/rank.ts";
import { selectWithin } from "./select/select-within.ts";

export interface Question {
  question: string;
  ref: string;
  /** What the model's view showed already. */
  seen?: readonly KeptRange[];
  budget: number;
}

/** A second view of an original, for a new question. */
export async function answerQuestion(
  original: string,
  { question, ref, seen = [], budget }: Question,
  options: EngineOptions = {},
): Promise<string> {
  const document = readDocument(original, { intent: question });
  const analysis = analyse(document, readQuery(question, ""));
  const { chances } = await rank(analysis, "balanced", options);
  discountSeen(document, chances, seen);
  return selectWithin(analysis, chances, budget, { note: noteFor(document, ref) }).text;
}
