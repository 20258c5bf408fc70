import { ENCODINGS, type Encoding } from "@keepline/core/contracts";
import { z } from "zod";
import type { AppContext } from "../http/context.ts";
import { validate } from "../http/validate.ts";

export const HAND_OFF_TYPE = "application/vnd.cctx+json";

/** Which layers a caller takes, from cctx's headers and the body's `layer`. */
export interface Wishes {
  /** The best first. */
  preferred: Encoding[];
  /** All that the reply may hold. */
  accepted: readonly Encoding[];
  budget?: number;
  /** Whether to keep the text for drill-down. */
  drillDown: boolean;
  /** The ids of sections to send whole. */
  openSections: string[];
  /** The reply holds the chosen layer alone. */
  isHandOff: boolean;
}

const list = z.string().transform((text): string[] => text.toLowerCase().match(/[^\s,]+/g) ?? []);
const drillDownItem = z
  .string()
  .regex(/^(?:true|false|s\d+)$/, "must be true, false, or section ids such as s0,s2");

const headers = z.object({
  "x-cctx-accept": list.pipe(z.array(z.enum(ENCODINGS)).min(1)).optional(),
  "x-cctx-token-budget": z.coerce.number().int().min(1).optional(),
  "x-cctx-drill-down": list.pipe(z.array(drillDownItem)).default([]),
});

export function readWishes(c: AppContext, layer: 0 | 1 | 2 | Encoding | undefined, usual: Encoding): Wishes {
  const {
    "x-cctx-accept": listed,
    "x-cctx-token-budget": budget,
    "x-cctx-drill-down": drillDown,
  } = validate(headers, c.req.header());
  const named = typeof layer === "number" ? ENCODINGS[layer] : layer;
  return {
    // Without a list, any smaller layer will do where the preferred one is over the budget.
    preferred:
      listed?.toSorted((a, b) => Number(b === named) - Number(a === named)) ??
      ENCODINGS.slice(ENCODINGS.indexOf(named ?? usual)),
    accepted: listed ?? ENCODINGS,
    budget,
    drillDown: !drillDown.includes("false"),
    openSections: drillDown.filter((item) => item.startsWith("s")),
    isHandOff: c.req.header("accept")?.toLowerCase().includes(HAND_OFF_TYPE) ?? false,
  };
}
