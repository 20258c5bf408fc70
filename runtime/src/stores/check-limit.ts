/** A limit such as "1GB" compares false with every size, and so would be no limit. */
export function checkLimit(name: string, limit: number): void {
  if (!(limit >= 0)) throw new RangeError(`\`${name}\` must be a number of 0 or more, not ${limit}.`);
}
