/** The sentences' TF-IDF vectors, each of length 1, as one list of cells. */
export interface TermVectors {
  cells: { sentence: number; term: number; weight: number }[];
  sentenceCount: number;
  termCount: number;
}

/** A term weighs more, the fewer sentences hold it. */
export function termVectors(sentences: readonly (readonly string[])[]): TermVectors {
  const cells: TermVectors["cells"] = [];
  const latestCells = new Map<string, TermVectors["cells"][number]>();
  const holders: number[] = [];
  for (const [sentence, terms] of sentences.entries()) {
    for (const text of terms) {
      const latest = latestCells.get(text);
      if (latest?.sentence === sentence) {
        latest.weight++;
        continue;
      }
      const cell = { sentence, term: latest?.term ?? holders.length, weight: 1 };
      holders[cell.term] = (holders[cell.term] ?? 0) + 1;
      latestCells.set(text, cell);
      cells.push(cell);
    }
  }

  const squares = new Float64Array(sentences.length);
  for (const cell of cells) {
    cell.weight = (1 + Math.log(cell.weight)) * Math.log((1 + sentences.length) / (holders[cell.term] ?? 1));
    squares[cell.sentence] = (squares[cell.sentence] ?? 0) + cell.weight ** 2;
  }
  for (const cell of cells) cell.weight /= Math.sqrt(squares[cell.sentence] ?? 1);
  return { cells, sentenceCount: sentences.length, termCount: holders.length };
}

/** For each term, the sum of its weights, each times its sentence's amount. */
export function sumByTerm({ cells, termCount }: TermVectors, amounts: Float64Array): Float64Array {
  const sums = new Float64Array(termCount);
  for (const { sentence, term, weight } of cells)
    sums[term] = (sums[term] ?? 0) + weight * (amounts[sentence] ?? 0);
  return sums;
}

/** For each sentence, the sum of its weights, each times its term's amount. */
export function sumBySentence({ cells, sentenceCount }: TermVectors, amounts: Float64Array): Float64Array {
  const sums = new Float64Array(sentenceCount);
  for (const { sentence, term, weight } of cells)
    sums[sentence] = (sums[sentence] ?? 0) + weight * (amounts[term] ?? 0);
  return sums;
}
