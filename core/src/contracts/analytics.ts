import { z } from "zod";
import { defineContract } from "./contract.ts";
import { givenInstant, instant, storableText, tokenCount } from "./fields.ts";
import { quota } from "./workspaces.ts";

export const DIMENSIONS = ["agent", "tool", "model", "key"] as const;
export type Dimension = (typeof DIMENSIONS)[number];

export const STEPS = ["hour", "day", "week", "month"] as const;
export type Step = (typeof STEPS)[number];

const tag = "Savings";
const described = (description: string) => z.number().meta({ description });
const dollars = (description: string) =>
  z
    .number()
    .nullable()
    .meta({ description: `${description} Null where none of the tokens has a known price.` });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const filter = (example: string) =>
  storableText.optional().meta({ description: "An exact name. Empty: calls that gave none.", example });

export const selectionQuery = z.object({
  from: givenInstant
    .optional()
    .meta({ description: "Rounded down to a quarter hour. Default: 30 days before `to`." }),
  to: givenInstant
    .optional()
    .meta({ description: "Excluded, and rounded up to a quarter hour. Default: the end of today." }),
  timeZone: z
    .string()
    .refine(isTimeZone, "must be a time zone such as Europe/Berlin")
    .default("UTC")
    .meta({ example: "Europe/Berlin" }),
  agent: filter("support-triage"),
  tool: filter("run_tests"),
  model: filter("claude-sonnet-4-5"),
  key: filter("key_5f0c1b2a9d3e47c8"),
});
export type SelectionQuery = z.output<typeof selectionQuery>;

export const money = z.object({
  netUsd: dollars("savedUsd - missUsd - definitionUsd. It can be negative."),
  savedUsd: dollars("Tokens cut × (cache write price + cache read price × later requests)."),
  missUsd: dollars("Expands and repeated calls: their text, priced likewise, and the extra request."),
  definitionUsd: dollars("The tool definitions that Keepline adds to each request."),
  netTokens: described("The net saving in tokens over all sends, whether priced or not."),
  estimated: z.boolean().meta({ description: "Some request, size or price was unknown." }),
});
export type Money = z.infer<typeof money>;

export const figures = money.extend({
  tokensSaved: described("Tokens cut, counted once, from the client's own limit where that is lower."),
  tokensBefore: tokenCount,
  tokensAfter: tokenCount,
  chargedTokens: described("What these calls took from the quota."),
  unpricedTokens: described("The part of tokensSaved whose model has no price."),
  calls: z.int(),
  trimmedCalls: described("Calls whose view is not the output itself."),
  missedCalls: described("Trimmed calls that were expanded or repeated."),
  expandRate: z.number().nullable().meta({ description: "missedCalls / trimmedCalls." }),
  expands: z.int(),
  expandTokens: tokenCount,
  repeats: z.int(),
  requests: described("Model requests that were reported."),
  cacheBreaks: z.int(),
  meanLatencyMs: z.number().nullable().meta({ description: "The mean time that Keepline added to a call." }),
  slowCalls: described("Calls that Keepline held for more than a second."),
  billUsd: z.number().nullable().meta({ description: "The model bill, where requests reported usage." }),
  shareOfBill: z
    .number()
    .nullable()
    .meta({ description: "The net saving as a share of what the bill would have been without it." }),
  shadow: z
    .object({ calls: z.int(), tokensSaved: z.number(), savedUsd: dollars("Before any misses.") })
    .meta({ description: "What shadow mode would have saved. No other figure includes it." }),
});
export type Figures = z.infer<typeof figures>;

const range = z.object({ from: instant, to: instant });
const step = z.enum(STEPS).optional().meta({ description: "Default: chosen from the range's length." });

export const point = money.extend({
  start: instant,
  calls: z.int(),
  tokensSaved: z.number(),
  expandTokens: tokenCount,
  shadowUsd: dollars("What shadow mode would have saved."),
});
export type Point = z.infer<typeof point>;

export const summaryContract = defineContract({
  method: "get",
  path: "/api/savings",
  access: "member",
  tag,
  summary: "Give a range's figures beside the previous period's, over time and by reason",
  query: selectionQuery.extend({ step }),
  reply: z.object({
    range,
    previousRange: range,
    current: figures,
    previous: figures,
    step: z.enum(STEPS),
    series: z.array(point).meta({ description: "One point a step in the time zone, empty ones included." }),
    unpricedModels: z.array(z.string()).meta({ description: "An empty name: calls that named no model." }),
    passedWhole: z
      .array(z.object({ reason: z.string(), fallback: z.boolean(), calls: z.int(), tokens: tokenCount }))
      .meta({ description: "Why results passed whole, most calls first. A fallback means a failure." }),
  }),
});

export const breakdownRow = z.object({
  value: z.string().meta({ description: "The filter's value. Empty: no name was given." }),
  name: z.string().meta({ description: "A key's name; otherwise the same as `value`." }),
  current: figures,
  previous: figures,
  fix: z
    .object({ neverTrim: z.literal(true) })
    .nullable()
    .meta({ description: "By tool only: the policy to set where it loses and none stops that yet." }),
});
export type BreakdownRow = z.infer<typeof breakdownRow>;

export const breakdownContract = defineContract({
  method: "get",
  path: "/api/savings/breakdown",
  access: "member",
  tag,
  summary: "Rank agents, tools, models or keys by net saving",
  description: "Past `limit` rows, the largest gains and losses stay.",
  query: selectionQuery.extend({
    by: z.enum(DIMENSIONS),
    limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  }),
  reply: z.object({ rows: z.array(breakdownRow), total: z.int() }),
});

export const exportSavingsContract = defineContract({
  method: "get",
  path: "/api/savings/export",
  access: "member",
  tag,
  summary: "Download savings as CSV",
  description: "One row for each step (default: day), agent, tool, model and key, with tokens and prices.",
  query: selectionQuery.extend({ step }),
  file: "text/csv",
});

export const namesContract = defineContract({
  method: "get",
  path: "/api/savings/names",
  access: "member",
  tag,
  summary: "List the agents, tools and models of the last 90 days, busiest first",
  reply: z.object({ agents: z.array(z.string()), tools: z.array(z.string()), models: z.array(z.string()) }),
});

export const quotaForecastContract = defineContract({
  method: "get",
  path: "/api/quota",
  access: "member",
  tag,
  summary: "Give this month's quota and its forecast",
  reply: quota.extend({
    projected: tokenCount.meta({ description: "The use by `resetsAt`, at the last seven days' pace." }),
    runsOutAt: instant.nullable().meta({ description: "Null where the quota lasts." }),
  }),
});

export const usageContract = defineContract({
  method: "get",
  path: "/v1/usage",
  access: "key",
  tag,
  summary: "Give the workspace's figures and quota for this month, in UTC",
  reply: figures.extend({ range, quota }),
});
