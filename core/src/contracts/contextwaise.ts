import { z } from "zod";
import { MAX_REPORT_EVENTS } from "../protocol/index.ts";
import { defineContract } from "./contract.ts";
import { milliseconds } from "./fields.ts";

const MAX_SECTIONS = 200;
const MAX_SECTION_LENGTH = 20_000;

const tag = "Contextwaise";
const text = z.string().nullish();
const tokens = z.int32().min(0);
const call = z.object({
  callId: z.string().meta({ example: "call_1" }),
  tool: z.string().meta({ example: "search_docs" }),
  agent: text,
});

export const contextwaiseScoreContract = defineContract({
  method: "post",
  path: "/api/v1/tool-results",
  access: "key",
  tag,
  summary: "Score a tool result's sections. Keep those that score 0.45 or more",
  body: call.extend({
    intent: z.string().meta({ example: "refund policy" }),
    sections: z
      .array(z.string().max(MAX_SECTION_LENGTH))
      .max(MAX_SECTIONS)
      .meta({ example: ["Refunds take five days.", "We are hiring."] }),
  }),
  reply: z.object({ scores: z.array(z.number().min(0).max(1)) }),
});

const result = z.discriminatedUnion("type", [
  call.extend({
    type: z.literal("result"),
    mode: z.string().meta({ example: "trimmed" }),
    reason: text,
    scorer: text,
    tokensBefore: tokens,
    tokensAfter: tokens,
    ms: milliseconds.nullish(),
    model: text,
  }),
  call.extend({ type: z.literal("expand"), tokens, contextTokens: tokens.nullish() }),
]);
export type ContextwaiseResult = z.infer<typeof result>;

export const contextwaiseReportContract = defineContract({
  method: "post",
  path: "/api/v1/tool-results/report",
  access: "key",
  tag,
  summary: "Report results and expands",
  description: "A result's `integration` and `kind` are accepted and not kept.",
  body: z.object({ results: z.array(result).max(MAX_REPORT_EVENTS).meta({ example: [] }), agent: text }),
  reply: z.object({ accepted: z.int() }),
});
