/** Tells the user something on standard error, since standard output is for results and protocols. */
export function report(message: unknown): void {
  console.error(`keepline: ${describe(message)}`);
}

/** An error's message with its first cause, since `fetch` itself says only "fetch failed". */
export function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  let first = error;
  while (first.cause instanceof Error) first = first.cause;
  return error.message.includes(first.message) ? error.message : `${error.message} (${first.message})`;
}
