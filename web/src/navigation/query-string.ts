/** A query string with its "?", or nothing when no value is set. */
export function toQueryString(values: object): string {
  const pairs = Object.entries(values).filter(([, value]) => value !== undefined);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
}
