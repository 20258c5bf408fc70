import type { Document } from "../formats/document.ts";
import { opensAsJson } from "../formats/json/json-ranges.ts";

/** Below this, a budget has room for the reference and no more advice. */
const TERSE_BUDGET = 150;

/** Tells the model that the cuts are Keepline's and not damage, and how to undo them. */
export function noteFor(
  { format, text, removed }: Document,
  ref: string,
  budget = Number.POSITIVE_INFINITY,
  opaque?: string,
): string {
  const note = `Keepline view, source intact: expand ref ${ref} for cuts`;
  if (budget < TERSE_BUDGET) return note;
  if (opaque) return `${note}; this is ${opaque}`;
  if (format === "code") return `${note}, and before rewriting this file`;
  if (format !== "json" && opensAsJson(text)) return `${note}; not readable as JSON, so cut as text`;
  if (format === "table") return `${note} or to count or sort rows`;
  return removed ? `${note}; ${removed} removed` : note;
}
