/**
 * Loads a page anew, which leaves nothing of the last user or workspace on screen or in the cache.
 * It never settles, so the form that asked stays busy and nothing refetches on the way out.
 */
export function loadAfresh(address: string): Promise<never> {
  location.replace(address);
  return new Promise(() => {});
}
