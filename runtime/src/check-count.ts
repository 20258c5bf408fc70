/** Refuses an option that is not a whole number of at least `least`. */
export function checkCount(name: string, value: unknown, least = 1): void {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least) {
    throw new RangeError(`\`${name}\` must be a whole number of ${least} or more.`);
  }
}
