/** The cosine of each word's embedding with each query token's, a row a word. */
export type Cosines = (words: Int32Array, query: Int32Array) => Promise<ArrayLike<number>>;

/** Unrelated words have small cosines, and cubing all but removes them. */
const sharpen = (cosine: number) => cosine * cosine * cosine;
const SMOOTHING = 1e-4;

/**
 * Each query token finds its nearest token in each passage, and counts by how much nearer that is than in the average
 * passage. So a word that every passage matches counts for little.
 */
export async function resemblance(
  query: number[],
  passages: number[][],
  cosinesOf: Cosines,
): Promise<number[]> {
  const wanted = Int32Array.from(new Set(query));
  const words = new Map<number, number>();
  for (const passage of passages)
    for (const token of passage) if (!words.has(token)) words.set(token, words.size);
  if (wanted.length === 0 || words.size === 0) return passages.map(() => 0);

  const cosines = await cosinesOf(Int32Array.from(words.keys()), wanted);
  const nearest = passages.map((passage) => {
    const best = new Float64Array(wanted.length);
    for (const token of passage) {
      const row = (words.get(token) ?? 0) * wanted.length;
      for (let at = 0; at < best.length; at++) best[at] = Math.max(best[at] ?? 0, cosines[row + at] ?? 0);
    }
    return best.map(sharpen);
  });
  const averages = Array.from(
    wanted,
    (_, at) => nearest.reduce((sum, best) => sum + (best[at] ?? 0), 0) / nearest.length,
  );
  return nearest.map(
    (best) =>
      best.reduce((sum, value, at) => sum + Math.log1p(value / ((averages[at] ?? 0) + SMOOTHING)), 0) /
      wanted.length,
  );
}
