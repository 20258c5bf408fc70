import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer as Reference } from "@huggingface/tokenizers";
import { requires, SAMPLE_FORMATS, sampleOutput } from "@keepline/testing";
import { describe, expect, it } from "vitest";
import { cachedModel, cachedSource } from "../testing/cached-model.ts";
import { createTokenizer } from "./tokenizer.ts";
import { extractVocabulary } from "./vocabulary.ts";

const TEXTS = [
  ...SAMPLE_FORMATS.map((format) => sampleOutput(format, 1500)),
  "Crème brûlée à São Paulo, İstanbul and Straße: “quoted” — ½ ﬁn",
  "退款在五天内到账。返金は五日以内です。환불은 5일 이내",
  "Возврат займёт пять дней. Η επιστροφή. सप्ताह में वापसी การคืนเงิน استرداد",
  "🚚 shipped 🫠🫠\u0007 sha256:df9b9388f04ad6279a7410b85cedfdcb constructor __proto__",
  "abcdefghijk".repeat(12),
];

for (const name of ["english", "multilingual"] as const) {
  describe.runIf(requires(`the ${name} model (a download)`, await cachedModel(name)))(name, () => {
    it("tokenizes and frames a pair as the reference does, but leaves special tokens in a text as text", async () => {
      const file = JSON.parse(readFileSync(join(cachedSource(name), "tokenizer.json"), "utf8"));
      const reference = new Reference(file, {});
      const { encode, pair } = await createTokenizer(extractVocabulary(file));
      for (const text of TEXTS) {
        const { tokens } = pair(encode("Which order?", 99), encode(text, 9999));
        expect([...tokens], text).toEqual(reference.encode("Which order?", { text_pair: text }).ids);
      }
      const separator = reference.encode("a").ids.at(-1);
      expect(encode("a [SEP] </s> b", 99)).not.toContain(separator);
    });
  });
}
