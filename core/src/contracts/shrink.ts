import { z } from "zod";
import { MAX_NAME_LENGTH, MIN_BUDGET_TOKENS, MODES, SCORERS } from "../protocol/index.ts";
import { defineContract } from "./contract.ts";
import { storableText, tokenCount } from "./fields.ts";

const MAX_ID_LENGTH = 4096;
const MAX_SECTIONS = 2000;

const tag = "Shrinking";
const id = storableText.max(MAX_ID_LENGTH);
const name = storableText.max(MAX_NAME_LENGTH);
const scorer = z.enum(SCORERS).meta({ example: "balanced" });
export const ref = storableText.min(1).max(MAX_NAME_LENGTH).meta({ example: "kl_482910375561029384756" });

export const scope = name.min(1).meta({
  description: "Your own end user. References and replays made under a scope need that scope.",
  example: "customer-42",
});

const shrinkBody = z.object({
  output: z.string().meta({ description: "The tool's result.", example: "FAIL src/pay.test.ts\n1 failed" }),
  tool: name.optional().meta({ description: "The tool's name.", example: "run_tests" }),
  args: z
    .unknown()
    .optional()
    .meta({ description: "The call's arguments.", example: { path: "src" } }),
  intent: z
    .string()
    .optional()
    .meta({ description: "What the agent wants.", example: "why did the build fail?" }),
  callId: id.optional().meta({ description: "Makes the view replay byte for byte.", example: "call_1" }),
  conversationId: id.optional().meta({ example: "ticket-1042" }),
  scope: scope.optional(),
  agent: name.optional().meta({ description: "Its name on the dashboard.", example: "support-triage" }),
  model: name.optional().meta({ description: "Prices the saving.", example: "claude-sonnet-4-5" }),
  budget: z
    .int()
    .min(MIN_BUDGET_TOKENS)
    .optional()
    .meta({ description: "A hard cap on the view in o200k_base tokens, markers included.", example: 2000 }),
  scorer: scorer.optional(),
  full: z.boolean().optional().meta({ description: "Pass the output whole.", example: false }),
  clientLimitTokens: z
    .int32()
    .min(1)
    .optional()
    .meta({ description: "Where the client would have cut the output anyway.", example: 25_000 }),
  clientStore: z
    .boolean()
    .optional()
    .meta({ description: "The client keeps the original itself.", example: false }),
});

const kept = z
  .array(z.object({ start: z.int(), end: z.int(), score: z.number() }))
  .meta({ description: "The parts of the output that the view shows, in UTF-16 offsets." });

const view = z.object({
  text: z.string().meta({ description: "What the model reads in place of the output." }),
  mode: z.enum(MODES).meta({ example: "trimmed" }),
  reason: z.string().meta({ example: "cut" }),
  ref: ref.optional(),
  scorer,
  tokensBefore: tokenCount.meta({ example: 9800 }),
  tokensAfter: tokenCount.meta({ example: 740 }),
  kept,
});

const expandQuery = z.object({
  question: z.string().optional().meta({ example: "Which test failed first?" }),
  lines: z.string().optional().meta({ description: "In the markers' numbering.", example: "120-180" }),
  pattern: z.string().optional().meta({ description: "RE2 syntax.", example: "timeout|refused" }),
  path: z.string().optional().meta({ description: "A JSON path.", example: "items[3].owner" }),
  where: z.string().optional().meta({ description: "Filters rows.", example: "status = open and total > 5" }),
  count: z.string().optional().meta({ description: "`*`, or a column to count rows by.", example: "*" }),
  sum: z.string().optional().meta({ description: "A column to add up.", example: "total" }),
  sort: z.string().optional().meta({ description: "A column to order rows by.", example: "total desc" }),
  page: z.int().min(1).optional().meta({ description: "Alone, pages join into the original.", example: 1 }),
});

const expansion = z.object({ text: z.string(), nextPage: z.int().optional() });

export const shrinkContract = defineContract({
  method: "post",
  path: "/v1/shrink",
  access: "key",
  tag,
  summary: "Turn a tool's result into a short view",
  body: shrinkBody,
  reply: view,
});

export const expandContract = defineContract({
  method: "post",
  path: "/v1/expand",
  access: "key",
  tag,
  summary: "Read what a view left out",
  body: expandQuery.extend({
    ref,
    scope: scope.optional(),
    contextTokens: z
      .int32()
      .min(0)
      .optional()
      .meta({ description: "The size of the model request that asked.", example: 18_000 }),
    output: z.string().optional().meta({ description: "The original, from a client that keeps it." }),
    seen: kept
      .optional()
      .meta({ description: "With `output`: the view's `kept`. A question prefers the rest." }),
  }),
  reply: expansion,
});

export const replayContract = defineContract({
  method: "get",
  path: "/v1/replays/:replayKey",
  access: "key",
  tag,
  summary: "Read the view that a call was given, without deciding one",
  params: z.object({
    replayKey: z.hash("sha256").toLowerCase().meta({ description: "As the SDK derives it." }),
  }),
  reply: z.object({
    view: view.nullable().meta({ description: "Null if unknown, or if the output went whole." }),
  }),
});

export const scoreContract = defineContract({
  method: "post",
  path: "/v1/score",
  access: "key",
  tag,
  summary: "Score sections by their relevance to an intent",
  body: z.object({
    intent: z.string().meta({ example: "refund policy" }),
    sections: z
      .array(z.string())
      .max(MAX_SECTIONS)
      .meta({ example: ["Refunds take five days.", "We are hiring."] }),
    scorer: scorer.optional(),
  }),
  reply: z.object({ scores: z.array(z.number().min(0).max(1)), scorer }),
});

export const playgroundShrinkContract = defineContract({
  method: "post",
  path: "/api/playground/shrink",
  access: "member",
  tag: "Playground",
  summary: "Try a view. Nothing is stored, charged or counted as a saving",
  body: shrinkBody.pick({ output: true, tool: true, args: true, intent: true, budget: true, scorer: true }),
  reply: view.extend({ latencyMs: z.number() }),
});

export const playgroundExpandContract = defineContract({
  method: "post",
  path: "/api/playground/expand",
  access: "member",
  tag: "Playground",
  summary: "Try `expand` on a playground view",
  body: expandQuery.extend({ ref, output: z.string() }),
  reply: expansion.extend({ tokens: tokenCount }),
});

export const healthContract = defineContract({
  method: "get",
  path: "/health",
  access: "public",
  tag: "Operation",
  summary: "Tell that the server is up, and the scorer that a default request would get now",
  reply: z.object({ status: z.literal("ok"), scorer }),
});

export const readyContract = defineContract({
  method: "get",
  path: "/ready",
  access: "public",
  tag: "Operation",
  summary: "Tell that the server can reach its database",
  reply: z.object({ status: z.literal("ok") }),
});
