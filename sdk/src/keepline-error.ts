const BRAND = Symbol.for("keepline.error");

export interface KeeplineErrorDetails {
  status?: number;
  requestId?: string;
  retryable?: boolean;
  retryAfterMs?: number;
  cause?: unknown;
}

/** A fault of the service, the store or the engine. docs/sdk.md lists the codes. */
export class KeeplineError extends Error {
  override readonly name = "KeeplineError";
  readonly code: string;
  /** The HTTP status, where a server answered. */
  readonly status?: number;
  readonly requestId?: string;
  /** Whether the same call may succeed soon. */
  readonly retryable: boolean;
  readonly retryAfterMs?: number;

  constructor(code: string, message: string, details: KeeplineErrorDetails = {}) {
    super(message, details);
    this.code = code;
    this.status = details.status;
    this.requestId = details.requestId;
    this.retryable = details.retryable ?? false;
    this.retryAfterMs = details.retryAfterMs;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Unlike `instanceof`, this also knows the errors of another installed copy of the SDK. */
export function isKeeplineError(error: unknown): error is KeeplineError {
  return error instanceof Error && BRAND in error;
}

/** Gives any other error a code, and says what failed. */
export function toKeeplineError(error: unknown, code: string, what: string): KeeplineError {
  if (isKeeplineError(error)) return error;
  return new KeeplineError(code, `${what}: ${describe(error)}`, { cause: error, retryable: true });
}

/** "fetch failed" alone helps nobody: the reason is in its cause. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error && error.cause.message ? describe(error.cause) : error.message;
}
