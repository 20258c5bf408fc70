import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { countTokens } from "@keepline/core";
import { loadCases } from "../cases/index.ts";
import { loadEmbedder } from "./embedding.ts";
import { modelJudge } from "./judge.ts";
import { loadDocuments } from "./load-documents.ts";
import { type Measures, measureLayers, type Outcome, tabulate } from "./measure-layers.ts";
import { findProse, firstSentences, type Prose } from "./prose.ts";
import { timeLayers } from "./time-layers.ts";

const USAGE =
  "Usage: npm run bench:layers -- <folder of cases>... [--files] [--limit <texts>] [--judge <model>] [--no-embedding]\nWith --files, the folders hold plain documents.";
const EXCERPT_TOKENS = 1700;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    files: { type: "boolean" },
    limit: { type: "string" },
    judge: { type: "string" },
    "no-embedding": { type: "boolean" },
  },
});
if (positionals.length === 0) throw new Error(USAGE);

const folders = positionals.map((path) => resolve(process.env.INIT_CWD ?? "", path));
const all = findProse(values.files ? folders.flatMap(loadDocuments) : loadCases(...folders)).filter(
  ({ text }) => countTokens(text) >= EXCERPT_TOKENS,
);
const step = Math.ceil(all.length / Number(values.limit ?? all.length));
const documents = all.filter((_, index) => index % step === 0);
if (documents.length === 0)
  throw new Error(`The cases hold no English prose of ${EXCERPT_TOKENS} tokens. ${USAGE}`);
const excerpts = documents.map(({ suite, text }) => ({ suite, text: firstSentences(text, EXCERPT_TOKENS) }));

const joined = all.map(({ text }) => text).join("\n\n");
console.log("Time, by the text's tokens");
const timings: Record<number, object> = {};
for (const tokens of [EXCERPT_TOKENS, EXCERPT_TOKENS * 10, EXCERPT_TOKENS * 100])
  timings[tokens] = await timeLayers(joined, tokens);
console.table(timings);

await report(`their first ${EXCERPT_TOKENS} tokens`, excerpts, {
  rouge: true,
  embed: values["no-embedding"] ? undefined : await loadEmbedder(),
  judge: values.judge ? modelJudge(values.judge) : undefined,
});
// The reference tagger is too slow for whole manuals.
if (!values.files) await report("whole", documents, {});

async function report(title: string, texts: Prose[], measures: Measures): Promise<void> {
  const bySuite = new Map<string, Outcome[]>();
  for (const { suite, text } of texts) {
    bySuite.set(suite, [...(bySuite.get(suite) ?? []), ...(await measureLayers(text, measures))]);
  }
  console.log(`\n${texts.length} texts, ${title}`);
  console.table(tabulate([...bySuite.values()].flat()));
  for (const [suite, outcomes] of bySuite) {
    const count = texts.filter((text) => text.suite === suite).length;
    console.log(
      `${suite} (${count}): ${tabulate(outcomes)["layer 1, 2.6x"]?.["entities kept %"]}% of entities kept at 2.6x`,
    );
  }
}
