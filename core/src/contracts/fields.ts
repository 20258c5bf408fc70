import { z } from "zod";

const MAX_LABEL_LENGTH = 200;

/** Postgres text holds neither NUL nor half a surrogate pair. */
export const storableText = z
  .string()
  // biome-ignore lint/suspicious/noControlCharactersInRegex: OpenAPI tools in other languages do not read `\0`.
  .regex(/^[^\x00]*$/, "must not hold NUL")
  .refine((text) => text.isWellFormed(), "must not hold a lone surrogate");

/** A short name that people read: of a key, a workspace, an agent. */
export const label = storableText.max(MAX_LABEL_LENGTH).regex(/\S/, "must not be empty").trim();

export const instant = z.iso.datetime().meta({ example: "2027-01-15T09:30:00.000Z" });

/** From a caller. The bounds leave four digits to the year of any time that is worked out from it. */
export const givenInstant = z.iso
  .datetime({ offset: true, error: "must be a time such as 2027-01-15T09:30:00Z", abort: true })
  .regex(/^(19|2)/, "must lie in the years 1900 to 2999");

export const tokenCount = z.int().min(0);

export const milliseconds = z.number().min(0).max(8.64e15);

export const idParams = z.object({ id: storableText.max(MAX_LABEL_LENGTH) });

export const done = z.object({ ok: z.literal(true) });

export const errorReply = z.object({
  error: z.object({
    code: z.string().meta({ example: "invalid_request" }),
    message: z.string().meta({ example: "budget: must be at least 50" }),
    requestId: z.string().meta({ example: "req_5f0c1b2a9d3e47c8" }),
    docs: z.string().meta({ description: "Where this server explains its errors.", example: "/docs" }),
  }),
});
export type ErrorReply = z.infer<typeof errorReply>;
