import { z } from "zod";
import { CACHE_BREAKS, MAX_REPORT_EVENTS, MODES } from "../protocol/index.ts";
import { defineContract } from "./contract.ts";
import { milliseconds } from "./fields.ts";
import { ref, scope } from "./shrink.ts";

// Names and ids take any text: one odd name must not cost a client its whole batch.
const text = z.string().optional();
const tokens = z.int32().min(0);
const word = z.string().regex(/^[\w-]{1,64}$/, "must be one word of up to 64 letters");

const base = z.object({
  id: z.string().min(1).meta({ description: "A repeated id is ignored.", example: "evt_1" }),
  at: milliseconds.optional().meta({ description: "Milliseconds since 1970. Default: now." }),
  conversationId: text,
  scope: scope.optional(),
  agent: text,
  model: text,
});

const event = z.discriminatedUnion("type", [
  base.extend({
    type: z.literal("result"),
    callId: text,
    tool: text,
    mode: z.enum(MODES),
    reason: word,
    scorer: word.optional(),
    tokensBefore: tokens,
    tokensAfter: tokens,
    clientLimitTokens: tokens.optional(),
    estimated: z.boolean().optional(),
    latencyMs: milliseconds.optional(),
    replayKey: z.hash("sha256").toLowerCase().optional(),
    text,
    output: text,
    ref: ref.optional(),
    repeatOf: text,
  }),
  base.extend({
    type: z.literal("expand"),
    ref: text,
    callId: text,
    tool: text,
    tokens,
    contextTokens: tokens.optional(),
  }),
  base.extend({
    type: z.literal("request"),
    usage: z
      .object({
        inputTokens: tokens,
        cacheReadTokens: tokens,
        cacheWriteTokens: tokens,
        outputTokens: tokens,
      })
      .optional(),
    definitionTokens: tokens.optional(),
    cacheBreak: z.enum(CACHE_BREAKS).optional(),
  }),
]);

export const reportsContract = defineContract({
  method: "post",
  path: "/v1/reports",
  access: "key",
  tag: "Savings",
  summary: "Report what only the client knows: its own decisions, fallbacks and model requests",
  body: z.object({
    events: z
      .array(event)
      .max(MAX_REPORT_EVENTS)
      .meta({ example: [{ id: "evt_1", type: "request", conversationId: "ticket-1042" }] }),
    sentAt: milliseconds.optional().meta({ description: "The client's clock now, to correct a wrong one." }),
  }),
  reply: z.object({ accepted: z.int() }),
});
