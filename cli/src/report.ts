/** Tells the user something on standard error, since standard output is for results and protocols. */
export function report(message: unknown): void {
  console.error(`keepline: ${describe(message)}`);
}

/** An error's message with its cause, since `fetch` itself says only "fetch failed". */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause instanceof Error ? describe(error.cause) : "";
  return error.message.includes(cause) ? error.message : `${error.message} (${cause})`;
}
