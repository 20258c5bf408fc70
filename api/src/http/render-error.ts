import type { ErrorReply } from "@keepline/core/contracts";
import type { Logger } from "pino";
import { isDatabaseDown } from "../db/is-database-down.ts";
import { ApiError } from "../errors.ts";
import type { AppContext } from "./context.ts";

/** Logs what went wrong inside, and gives the part that the caller may know. */
export function toApiError(error: unknown, c: AppContext, logger: Logger): ApiError {
  const known = classify(error, c);
  const { facts, outgoing } = c.env;
  facts.errorCode = known.code;
  if (known.cause) logger.error({ requestId: facts.requestId, error: known.cause }, known.code);
  if (known.retryAfterSeconds && !outgoing.headersSent)
    outgoing.setHeader("retry-after", known.retryAfterSeconds);
  return known;
}

function classify(cause: unknown, c: AppContext): ApiError {
  if (cause instanceof ApiError) return cause;
  if (isDatabaseDown(cause)) {
    return new ApiError("database_unavailable", "The database cannot be reached. Try again.", { cause });
  }
  if (c.env.outgoing.destroyed) return new ApiError("invalid_request", "The caller has gone.");
  return new ApiError("internal_error", "The server failed. Its log has the cause under this request's id.", {
    cause,
  });
}

export function renderError({ code, message, status }: ApiError, c: AppContext): Response {
  const reply: ErrorReply = { error: { code, message, requestId: c.env.facts.requestId, docs: "/docs" } };
  return c.json(reply, status);
}
