import { z } from "zod";
import { MODES } from "../protocol/index.ts";
import { money, selectionQuery } from "./analytics.ts";
import { defineContract } from "./contract.ts";
import { idParams, instant, storableText, tokenCount } from "./fields.ts";
import { rates } from "./prices.ts";

const tag = "Calls";
const name = z.string().meta({ description: "Empty where the client gave none." });

const call = money.omit({ definitionUsd: true }).extend({
  id: z.string(),
  at: instant,
  agent: name,
  tool: name,
  model: name,
  keyId: z.string(),
  mode: z.enum(MODES),
  reason: z.string().meta({ example: "cut" }),
  scorer: z.string().nullable(),
  tokensBefore: tokenCount,
  tokensAfter: tokenCount,
  tokensSaved: tokenCount,
  shadowTokens: tokenCount.nullable().meta({ description: "In shadow mode: the size of the unsent view." }),
  latencyMs: z.number().nullable(),
  misses: z.int(),
});
export type Call = z.infer<typeof call>;

export const listCallsContract = defineContract({
  method: "get",
  path: "/api/calls",
  access: "member",
  tag,
  summary: "List calls, newest first",
  description: "Without `from` it reaches back to the first call: `?limit=1` tells whether there was one.",
  query: selectionQuery.extend({
    outcome: z.enum(["trimmed", "whole", "missed"]).optional(),
    reason: storableText.optional().meta({ example: "api_unavailable" }),
    cursor: z
      .string()
      .regex(/^\d{1,14}_[0-9a-f]{32}$/, "must be a page's nextCursor")
      .optional(),
    limit: z.coerce.number<number>().int().min(1).max(200).default(50),
  }),
  reply: z.object({ calls: z.array(call), nextCursor: z.string().nullable() }),
});

const laterRequests = z.int().nullable().meta({
  description:
    "Requests after the one that first carried the text, less those that misses added. Null: unknown.",
});

const miss = z.object({
  type: z.enum(["expand", "repeat"]),
  at: instant,
  query: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .nullable()
    .meta({ description: "What the model asked for, where the call's text can be read." }),
  tokens: tokenCount,
  contextTokens: tokenCount.meta({ description: "The size of the extra model request." }),
  outputTokens: tokenCount.meta({ description: "The size of that request's reply." }),
  laterRequests,
  textUsd: z.number().nullable(),
  requestUsd: z.number().nullable(),
  costUsd: z.number().nullable(),
  estimated: z.boolean(),
});
export type CallMiss = z.infer<typeof miss>;

const text = z.union([
  z.object({
    status: z.literal("stored"),
    intent: z.string().nullable(),
    args: z.string().nullable().meta({ description: "As JSON text." }),
    view: z.string(),
    kept: z.array(z.object({ start: z.int(), end: z.int(), score: z.number() })),
  }),
  z.object({
    status: z.enum(["whole", "not_stored", "expired", "forbidden"]).meta({
      description: "Passed whole, so nothing was kept; cut elsewhere or deleted; too old; only for owners.",
    }),
  }),
]);

export const readCallContract = defineContract({
  method: "get",
  path: "/api/calls/:id",
  access: "member",
  tag,
  summary: "Give a call's view, its saving and its misses",
  params: idParams,
  reply: z.object({
    call: call.extend({
      ref: z.string().nullable(),
      clientLimitTokens: tokenCount.nullable(),
      laterRequests,
      rates: rates.nullable(),
    }),
    text,
    misses: z.array(miss),
  }),
});

export const readOriginalContract = defineContract({
  method: "get",
  path: "/api/calls/:id/original",
  access: "member",
  tag,
  summary: "Download a call's original as plain text",
  params: idParams,
  file: "text/plain",
});
