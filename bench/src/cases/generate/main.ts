import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { faker } from "@faker-js/faker/locale/en";
import { loadCases } from "../load-cases.ts";
import { isKept } from "../measure.ts";
import { chatHistoryCase } from "./chat-histories.ts";
import { codeSearchCase } from "./code-search.ts";
import { type Draft, MAX_LENGTH, MIN_LENGTH } from "./random.ts";
import { printedMessages, serverLogCase } from "./server-logs.ts";
import { sourceFiles } from "./source-files.ts";

const USAGE =
  "Usage: npm run bench:cases -- <out folder> --source <code folder>… [--prose <cases>] [--count 150] [--seed 1]";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    source: { type: "string", multiple: true, default: [] },
    prose: { type: "string" },
    count: { type: "string", default: "150" },
    seed: { type: "string", default: "1" },
  },
});
const [folder = ""] = positionals;
const count = Number(values.count);
if (!folder || values.source.length === 0 || !(count > 0)) {
  console.error(USAGE);
  process.exit(1);
}

function isSound(draft: Draft | undefined): draft is Draft {
  if (!draft || draft.output.length < MIN_LENGTH || draft.output.length > MAX_LENGTH) return false;
  return isKept(draft.output, draft.evidence);
}

function generate(make: () => Draft | undefined): Draft[] {
  const drafts: Draft[] = [];
  while (drafts.length < count) drafts.push(...[make()].filter(isSound));
  return drafts;
}

function write(suite: string, drafts: Draft[]): void {
  const lines = drafts.map(
    (draft, index) => `${JSON.stringify({ id: `${suite}-${index + 1}`, suite, ...draft })}\n`,
  );
  writeFileSync(join(folder, `${suite}.jsonl.gz`), gzipSync(lines.join("")));
  console.log(`${suite}: ${drafts.length} cases in ${new Set(drafts.map(({ group }) => group)).size} groups`);
}

faker.seed(Number(values.seed));
mkdirSync(folder, { recursive: true });

const messages: string[] = [];
const searches = values.source.flatMap((source) => {
  const drafts: Draft[] = [];
  for (const file of sourceFiles(source)) {
    messages.push(...printedMessages(file));
    if (drafts.push(...[codeSearchCase(file)].filter(isSound)) >= count / values.source.length) break;
  }
  return drafts;
});
write("code-search", searches);
write(
  "server-logs",
  generate(() => serverLogCase(messages)),
);

const prose = values.prose ? loadCases(values.prose).filter(({ output }) => output.length >= MIN_LENGTH) : [];
write(
  "chat-histories",
  generate(() => chatHistoryCase(prose)),
);
