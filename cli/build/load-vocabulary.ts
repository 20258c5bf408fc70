import { pathToFileURL } from "node:url";
import type { Rolldown } from "tsdown";

const FILE_NAME = "vocabulary.json";

/** A local command spends most of its time loading the tokenizer, whose vocabulary is twice as quick to read as JSON. */
export function loadVocabulary(): Rolldown.Plugin {
  return {
    name: "load-vocabulary",
    load: {
      filter: { id: /gpt-tokenizer.+bpeRanks.o200k_base\.js$/ },
      async handler(id) {
        const { default: ranks } = await import(pathToFileURL(id).href);
        this.emitFile({ type: "asset", fileName: FILE_NAME, source: JSON.stringify(ranks) });
        return `import { readFileSync } from "node:fs";
          export default JSON.parse(readFileSync(new URL("./${FILE_NAME}", import.meta.url), "utf8"));`;
      },
    },
    // The list has no holes, so counting it needs no string for each of its 200,000 indexes.
    transform: {
      filter: { id: /gpt-tokenizer.+BytePairEncodingCore\.js$/ },
      handler: (code) =>
        code.replace("Object.keys(bytePairRankDecoder).length", "bytePairRankDecoder.length"),
    },
  };
}
