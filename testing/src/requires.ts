/**
 * Whether a suite that needs an outside part can run. A missing part is named, and fails in CI.
 *
 * @example describe.runIf(requires("Postgres (TEST_DATABASE_URL)", process.env.TEST_DATABASE_URL))(…)
 */
export function requires(part: string, found: unknown): boolean {
  if (found) return true;
  if (process.env.KEEPLINE_TEST_ALL) throw new Error(`This run may skip nothing, but ${part} is missing.`);
  console.warn(`Skipping tests that need ${part}.`);
  return false;
}
