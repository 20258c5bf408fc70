import { z } from "zod";
import { ApiError } from "../errors.ts";

const MAX_LISTED_ISSUES = 5;

/** Parses one part of a request, or refuses it with a message that names each wrong field. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, MAX_LISTED_ISSUES)
    .map(
      ({ path, message }) =>
        `${z.core.toDotPath(path) || "body"}: ${message.replace(/^Invalid input: /, "")}`,
    );
  throw new ApiError("invalid_request", problems.join("; "));
}
