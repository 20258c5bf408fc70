import { rootCause } from "../errors.ts";

/** The driver's own codes, and SQLSTATEs: connection lost, out of resources, shutting down, read-only, timed out. */
const DRIVER_CODES = /^(CONNECT(ION)?_[A-Z]+|(QUEUE|QUERY)_TIMEOUT|(08|53|57)[0-9A-Z]{3}|25006|25P03)$/;
const SOCKET_CALLS = new Set(["connect", "read", "write", "getaddrinfo"]);

/** Whether an error says that the database cannot serve now, so that a retry can help. */
export function isDatabaseDown(error: unknown): boolean {
  const cause = rootCause(error);
  if (DRIVER_CODES.test(String(cause.code))) return true;
  // A host with several addresses fails once for each.
  const failure = cause instanceof AggregateError ? cause.errors[0] : cause;
  // `fetch` wraps the same socket errors in a TypeError.
  return !(error instanceof TypeError) && SOCKET_CALLS.has(failure?.syscall);
}
