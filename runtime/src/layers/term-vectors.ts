/** A sparse TF-IDF vector of length 1. */
export interface TermVector {
  ids: number[];
  weights: number[];
}

export interface TermVectors {
  vectors: TermVector[];
  vocabularySize: number;
}

/** One vector for each list of terms, with each term weighted by how few of the lists hold it. */
export function termVectors(sentences: readonly (readonly string[])[]): TermVectors {
  const vocabulary = new Map<string, { id: number; sentences: number }>();
  const counted = sentences.map((terms) => {
    const counts = new Map<{ id: number; sentences: number }, number>();
    for (const term of terms) {
      let entry = vocabulary.get(term);
      if (!entry) {
        entry = { id: vocabulary.size, sentences: 0 };
        vocabulary.set(term, entry);
      }
      const count = counts.get(entry) ?? 0;
      if (count === 0) entry.sentences++;
      counts.set(entry, count + 1);
    }
    return counts;
  });

  const vectors = counted.map((counts) => {
    const ids: number[] = [];
    const weights: number[] = [];
    let squares = 0;
    for (const [entry, count] of counts) {
      const weight = (1 + Math.log(count)) * Math.log((1 + sentences.length) / entry.sentences);
      ids.push(entry.id);
      weights.push(weight);
      squares += weight * weight;
    }
    const length = Math.sqrt(squares);
    return { ids, weights: weights.map((weight) => weight / length) };
  });
  return { vectors, vocabularySize: vocabulary.size };
}

/**
 * For each vector, the sum of its cosine with every other vector times that vector's amount.
 * Going by way of the terms takes time in proportion to the text, where comparing each pair would take its square.
 */
export function spreadBySimilarity(
  { vectors, vocabularySize }: TermVectors,
  amounts: readonly number[],
): number[] {
  const byTerm = new Float64Array(vocabularySize);
  vectors.forEach(({ ids, weights }, index) => {
    const amount = amounts[index] ?? 0;
    ids.forEach((id, at) => {
      byTerm[id] = (byTerm[id] ?? 0) + amount * (weights[at] ?? 0);
    });
  });
  return vectors.map(({ ids, weights }, index) => {
    const all = ids.reduce((sum, id, at) => sum + (byTerm[id] ?? 0) * (weights[at] ?? 0), 0);
    // A vector's cosine with itself is 1.
    return Math.max(0, all - (amounts[index] ?? 0));
  });
}
