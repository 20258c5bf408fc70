const STATUSES = {
  invalid_request: 400,
  nesting_too_deep: 400,
  unauthorized: 401,
  invalid_credentials: 401,
  forbidden: 403,
  cross_site_request: 403,
  invitation_required: 403,
  workspace_suspended: 403,
  text_not_stored: 403,
  not_found: 404,
  ref_not_found: 404,
  method_not_allowed: 405,
  not_acceptable: 406,
  conflict: 409,
  view_not_stored: 409,
  ref_expired: 410,
  body_too_large: 413,
  unsupported_encoding: 415,
  rate_limited: 429,
  quota_exceeded: 429,
  internal_error: 500,
  upstream_failed: 502,
  overloaded: 503,
  database_unavailable: 503,
  store_unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUSES;

export const ERROR_STATUSES: Readonly<Record<ErrorCode, number>> = STATUSES;

/** A failure whose message is meant for the caller. The text of any other error goes only to the log. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly status: (typeof STATUSES)[ErrorCode];
  readonly retryAfterSeconds: number | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    options: { retryAfterSeconds?: number; cause?: unknown } = {},
  ) {
    super(message, options);
    this.code = code;
    this.status = STATUSES[code];
    this.retryAfterSeconds = options.retryAfterSeconds ?? (this.status === 503 ? 1 : undefined);
  }
}

/** A reason not to start that the operator can fix. Its message says how. */
export class StartError extends Error {}

/** The error at the bottom of a chain of causes. Drizzle's wrapper quotes the query's values, so it is never shown. */
export function rootCause(error: unknown): Error & { code?: unknown } {
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause instanceof Error ? rootCause(error.cause) : error;
}

export function secondsUntil(time: number): number {
  return Math.max(1, Math.ceil((time - Date.now()) / 1000));
}
