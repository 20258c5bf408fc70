// Shrinks a real tool result, prints the view, and expands a part that was cut. It needs no model provider.
//   KEEPLINE_API_KEY=… node quickstart.mjs
//   KEEPLINE_API_KEY=… node quickstart.mjs build.log "why did the build fail?"
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { Keepline } from "@keepline/sdk";

const [file, intent = "How do I raise the max size of the heap?"] = process.argv.slice(2);
const output = file ? readFileSync(file) : execFileSync(process.execPath, ["--v8-options"]);

const keepline = new Keepline({ agent: "quickstart" });
// This keeps the sample to one screen. Without a budget, Keepline chooses the size.
const budget = file ? undefined : 700;
const view = await keepline.shrink({ tool: file ? "read_file" : "shell", intent, output, budget });
console.log(view.text);
console.log(`\n${view.tokensBefore} tokens became ${view.tokensAfter} (${view.reason}).`);

// A model would do this by calling the `expand` tool with the lines that a marker names.
const firstCut = /cut: (\d+)/.exec(view.text)?.[1];
if (view.ref) {
  const query = firstCut ? { lines: `${firstCut}-${Number(firstCut) + 4}` } : { question: intent };
  console.log(`\nexpand ${JSON.stringify(query)}:\n${await keepline.expand({ ref: view.ref, ...query })}`);
}
await keepline.shutdown();
