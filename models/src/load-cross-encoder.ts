import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { CrossEncoder } from "@keepline/core";
import { BUILT_FILES } from "./catalog.ts";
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
  const session = await InferenceSession.create(join(folder, BUILT_FILES.graph), {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    // Planning memory pays only when shapes repeat, and nearly every sequence has another length.
    enableMemPattern: false,
  });
  const row = (values: Int32Array) => new Tensor("int32", values, [1, values.length]);

  return {
    async score(query, passages) {
      const queryEnd = query.slice(-MAX_QUERY_TOKENS * MAX_CHARACTERS_PER_TOKEN);
      const queryTokens = tokenizer.encode(queryEnd, Number.POSITIVE_INFINITY).slice(-MAX_QUERY_TOKENS);
      const logits: number[] = [];
      // One run a passage: a batch would need padding, and its shared int8 scale would couple the scores.
      for (const passage of passages) {
        const passageStart = passage.slice(0, MAX_PASSAGE_TOKENS * MAX_CHARACTERS_PER_TOKEN);
        const { tokens, segments } = tokenizer.pair(
          queryTokens,
          tokenizer.encode(passageStart, MAX_PASSAGE_TOKENS),
        );
        const positions = POSITIONS.subarray(0, tokens.length);
        const { logit } = await session.run({
          tokens: row(tokens),
          segments: row(segments),
          positions: row(positions),
        });
        logits.push(Number(logit?.data[0]));
      }
      return logits;
    },
  };
}
