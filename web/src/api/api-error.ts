/** A refusal from the server, or the failure to reach it (status 0). */
export class ApiError extends Error {
  readonly status: number;
  readonly requestId: string | undefined;

  constructor(message: string, status: number, requestId?: string) {
    super(message);
    this.status = status;
    this.requestId = requestId;
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

/** No answer, or a proxy's or the server's word that it cannot serve now. */
export function isUnreachable(error: unknown): boolean {
  return [0, 502, 503, 504].some((status) => hasStatus(error, status));
}
