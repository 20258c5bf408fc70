import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { CrossEncoder } from "@keepline/core";
import { BUILT_FILES } from "./catalog.ts";
import { type Cosines, resemblance } from "./resemblance.ts";
import { createTokenizer } from "./tokenize/tokenizer.ts";

/** A long intent keeps its end, where an agent says what it will do next. */
const MAX_QUERY_TOKENS = 48;
const MAX_PASSAGE_TOKENS = 192;
/** Bounds the tokenizer's work on a huge text, and is far more than real text needs. */
const MAX_CHARACTERS_PER_TOKEN = 12;

const POSITIONS = Int32Array.from({ length: 512 }, (_, index) => index);

/** Loads a built model into this thread. */
export async function loadCrossEncoder(folder: string): Promise<CrossEncoder> {
  // Imported late, so that Keepline still runs on `fast` where the native library does not load.
  const { InferenceSession, Tensor } = await import("onnxruntime-node");
  const vocabulary = JSON.parse(await readFile(join(folder, BUILT_FILES.vocabulary), "utf8"));
  const tokenizer = await createTokenizer(vocabulary);
  // Planning memory pays only when shapes repeat, and nearly every sequence has another length.
  const settings = { intraOpNumThreads: 1, interOpNumThreads: 1, enableMemPattern: false };
  const model = await InferenceSession.create(join(folder, BUILT_FILES.graph), settings);
  const embeddings = await InferenceSession.create(join(folder, BUILT_FILES.cosineGraph), settings);

  const encodeQuery = (text: string) =>
    tokenizer
      .encode(text.slice(-MAX_QUERY_TOKENS * MAX_CHARACTERS_PER_TOKEN), Number.POSITIVE_INFINITY)
      .slice(-MAX_QUERY_TOKENS);
  const encodePassage = (text: string) =>
    tokenizer.encode(text.slice(0, MAX_PASSAGE_TOKENS * MAX_CHARACTERS_PER_TOKEN), MAX_PASSAGE_TOKENS);
  const row = (values: Int32Array) => new Tensor(values, [1, values.length]);

  const cosinesOf: Cosines = async (words, query) => {
    const { cosines } = await embeddings.run({ words: new Tensor(words), query: new Tensor(query) });
    return cosines?.data as Float32Array;
  };

  return {
    async score(query, passages) {
      const queryTokens = encodeQuery(query);
      const logits: number[] = [];
      // One run a passage: a batch would need padding, and its shared int8 scale would couple the scores.
      for (const passage of passages) {
        const { tokens, segments } = tokenizer.pair(queryTokens, encodePassage(passage));
        const positions = row(POSITIONS.subarray(0, tokens.length));
        const { logit } = await model.run({ tokens: row(tokens), segments: row(segments), positions });
        logits.push(Number(logit?.data[0]));
      }
      return logits;
    },
    resemblance: (query, passages) => resemblance(encodeQuery(query), passages.map(encodePassage), cosinesOf),
  };
}
