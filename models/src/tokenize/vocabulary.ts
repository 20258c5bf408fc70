/** What the tokenizers need of a tokenizer.json, in a form that loads quickly. A piece's id is its index. */
export type Vocabulary =
  { type: "WordPiece"; pieces: string[] } | { type: "Unigram"; pieces: string[]; logProbabilities: number[] };

export interface TokenizerFile {
  model:
    | { type: "WordPiece"; vocab: Record<string, number> }
    | { type: "Unigram"; vocab: [string, number][] };
}

export function extractVocabulary({ model }: TokenizerFile): Vocabulary {
  if (model.type === "WordPiece") {
    const pieces: string[] = [];
    for (const [piece, id] of Object.entries(model.vocab)) pieces[id] = piece;
    return { type: model.type, pieces };
  }
  return {
    type: model.type,
    pieces: model.vocab.map(([piece]) => piece),
    logProbabilities: model.vocab.map(([, value]) => Number(value.toFixed(4))),
  };
}
