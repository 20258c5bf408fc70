import { z } from "zod";
import { defineContract } from "./contract.ts";
import { label, storableText, tokenCount } from "./fields.ts";
import { scope } from "./shrink.ts";

/** The names of layers 0, 1 and 2. */
export const ENCODINGS = ["raw", "facts", "summary"] as const;
export type Encoding = (typeof ENCODINGS)[number];

const MAX_TEXT_LENGTH = 1_000_000;
const MAX_MESSAGE_LENGTH = 400_000;
const MAX_ID_LENGTH = 4096;

const tag = "Layers";
const description =
  "`X-CCTX-Accept` (such as `facts,summary`) and `X-CCTX-Token-Budget` choose the layer in `content`, which the reply's " +
  "`X-CCTX-Encoding` names. `Accept: application/vnd.cctx+json` gives that layer alone, in cctx's hand-off format.";

const text = (max: number) => z.string().max(max).regex(/\S/, "must not be empty");
const ref = storableText.min(1).max(MAX_ID_LENGTH).meta({ example: "kl_482910375561029384756" });
const range = z.object({ start: z.int().min(0), end: z.int().min(0) });
const layer = z
  .union([z.literal([0, 1, 2]), z.enum(ENCODINGS)], "must be 0, 1, 2, raw, facts or summary")
  .meta({ description: "The layer that you prefer.", example: 1 });

const settings = z.object({
  layer: layer.optional(),
  l1_ratio: z
    .number()
    .gt(0)
    .max(1)
    .optional()
    .meta({ description: "Layer 1's share of the tokens.", example: 0.3 }),
  l2_max_sentences: z.int().min(1).max(100).optional().meta({ example: 3 }),
  query: z
    .string()
    .max(MAX_ID_LENGTH)
    .optional()
    .meta({ description: "Ranks by relevance to this.", example: "refunds" }),
  scope: scope.optional(),
});

const layered = z.object({
  encoding: z.enum(ENCODINGS),
  content: z.string().meta({ description: "The text of the chosen layer." }),
  layers: z
    .record(z.string(), z.string())
    .meta({ description: "The accepted layers that fit the budget, by number." }),
  tokens: z
    .union([z.record(z.string(), tokenCount), tokenCount])
    .meta({ description: "Of each layer. In the hand-off format, of `content`." }),
  parts: z
    .array(range.extend({ ref: ref.optional(), message: z.int().optional() }))
    .meta({ description: "Where each piece of `content` stands in its source, in UTF-16 offsets." }),
  ref: ref.optional().meta({ description: "Opens the text with /v1/drill-down or /v1/expand." }),
  metadata: z.object({
    ref: ref.optional(),
    raw_tokens: tokenCount,
    compression_ratio: z.number().meta({ description: "Raw tokens for each token of `content`." }),
    drill_down_available: z.boolean(),
  }),
});
export type LayeredReply = z.infer<typeof layered>;

const section = range.extend({
  id: z.string().meta({ example: "s0" }),
  text: z.string().optional(),
  tokens: tokenCount,
  summary: z.string().meta({ description: "Its best sentence." }),
  importance: z.number(),
});

export const compressContract = defineContract({
  method: "post",
  path: "/v1/compress",
  access: "key",
  tag,
  summary: "Give a text as key sentences and as a summary",
  description,
  body: settings.extend({
    text: text(MAX_TEXT_LENGTH).meta({
      example: "Acme paid $4,200 on 3 March. The invoice was late. Nobody minded.",
    }),
    sections: z.boolean().optional().meta({ description: "List the text's sections.", example: true }),
    mentions: z
      .boolean()
      .optional()
      .meta({ description: "End layer 1 with the entities that it lacks.", example: true }),
  }),
  reply: layered.extend({
    entities: z
      .array(z.string())
      .meta({ description: "The text's names, amounts and dates that layer 1 holds." }),
    sections: z.array(section).meta({ description: "With their `text` only in a reply that holds layer 0." }),
    expanded_sections: z
      .array(section)
      .optional()
      .meta({ description: "Those that `X-CCTX-Drill-Down` names." }),
  }),
});

export const conversationContract = defineContract({
  method: "post",
  path: "/v1/conversation",
  access: "key",
  tag,
  summary: "Add a message to a conversation and get its compressed context",
  description,
  body: settings.extend({
    conversation_id: storableText.min(1).max(MAX_ID_LENGTH).meta({ example: "ticket-1042" }),
    message: z.object({
      role: label.meta({ example: "user" }),
      content: text(MAX_MESSAGE_LENGTH).meta({ example: "My parcel is late." }),
    }),
    keep_recent: z
      .int()
      .min(1)
      .max(50)
      .optional()
      .meta({ description: "Messages that stay whole.", example: 5 }),
    compress_threshold: z
      .int()
      .min(1)
      .max(100_000)
      .optional()
      .meta({ description: "The tokens of older messages that start a compression.", example: 1000 }),
  }),
  reply: layered.extend({
    context: z.string().meta({ description: "The same as `content`." }),
    context_tokens: tokenCount,
    total_raw_tokens: tokenCount,
    compression_ratio: z.number(),
    action: z.enum(["appended", "compressed", "duplicate"]),
    stats: z.object({ messages: z.int(), recent_messages: z.int() }),
  }),
});

export const drillDownContract = defineContract({
  method: "post",
  path: "/v1/drill-down",
  access: "key",
  tag,
  summary: "Read one section of a compressed text",
  description,
  body: settings.extend({
    ref,
    section: z
      .union(
        [z.string().max(MAX_ID_LENGTH), z.int().min(0), range],
        "must be a section's id or index, or a part's {start, end}",
      )
      .meta({ description: "A section's id or index, or one of `parts`.", example: "s0" }),
  }),
  reply: layered.extend({
    section_id: z.string(),
    layer: z.int(),
    text: z.string().meta({ description: "The same as `content`." }),
  }),
});
