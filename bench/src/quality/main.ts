import { writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { loadCases } from "../cases/index.ts";
import { measureGrowth } from "./measure-growth.ts";
import { measureQuality } from "./measure-quality.ts";
import { METHODS, type MethodName, SPLITS, startMethod } from "./method-process.ts";
import { plot } from "./plot.ts";
import { report } from "./report.ts";

const USAGE = `Usage: npm run bench -- <folder of cases>… [options]

  --methods a,b    Of ${Object.keys(METHODS).join(", ")}. Default: all that can run.
  --python path    The Python that has tooltrim and headroom-ai. Default: python3.
  --held-out what  Score a case with weights fitted without its "group" (default) or "suite".
                   "none", or no such fit, uses the committed weights.
  --every n        Take only every nth case.
  --plot file      Write kept against removed as an SVG.
  --json file      Write each case's outcomes.
  --only part      "quality" or "growth". Growth needs no cases.`;

const isMethod = (name: string): name is MethodName => Object.hasOwn(METHODS, name);

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      methods: { type: "string", default: Object.keys(METHODS).join() },
      python: { type: "string" },
      "held-out": { type: "string", default: "group" },
      every: { type: "string", default: "1" },
      plot: { type: "string" },
      json: { type: "string" },
      only: { type: "string" },
    },
  });
  const names = values.methods.split(",");
  const parts = ["quality", "growth"].filter((part) => part === (values.only ?? part));
  const heldOut = values["held-out"];
  const isValid =
    parts.length > 0 &&
    (positionals.length > 0 || values.only === "growth") &&
    [...SPLITS, "none"].includes(heldOut) &&
    /^[1-9]\d*$/.test(values.every);
  if (!isValid || !names.every(isMethod)) throw new Error(USAGE);
  console.log(`${cpus()[0]?.model}, Node.js ${process.versions.node}\n`);

  if (parts.includes("quality")) {
    const cases = loadCases(...positionals).filter((_, index) => index % Number(values.every) === 0);
    const methods = await Promise.all(
      names.map((name) => startMethod(name, { python: values.python, heldOut })),
    );
    for (const { name, available, note } of methods) {
      if (note) console.log(`- ${name}${available ? "" : " is left out"}: ${note}.`);
    }
    const outcomes = await measureQuality(
      cases,
      methods.filter(({ available }) => available),
      (done) => process.stderr.isTTY && process.stderr.write(`${done} of ${cases.length} cases\r`),
    );
    for (const method of methods) method.stop();
    console.log(
      `\n${cases.length} cases. Times are of each output's first run, at 2,000 tokens where a method has a budget.\n`,
    );
    console.log(report(outcomes));
    if (values.plot) writeFileSync(values.plot, plot(outcomes));
    if (values.json) writeFileSync(values.json, JSON.stringify(outcomes));
  }
  if (parts.includes("growth")) {
    for (const name of names)
      if (name === "fast" || name === "balanced") console.log(await measureGrowth(name));
  }
}

await main().catch((error) => {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
});
