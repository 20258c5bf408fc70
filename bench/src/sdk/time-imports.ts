import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { built } from "@keepline/testing";
import { median } from "../load/finding.ts";
import { rounded } from "./compare.ts";

const ENTRIES = ["index", "local", "anthropic", "offload", "compact", "layers"];
const RUNS = 5;

/** How long each entry of the built package takes to import in a new process, beside the time that Node.js took to start. */
export async function timeImports() {
  const cwd = join(dirname(await built("sdk")), "package");
  const rows = ENTRIES.map((entry) => {
    const code = `const startup = performance.now(); await import("./${entry}.js"); console.log(startup, performance.now() - startup);`;
    const runs = Array.from({ length: RUNS }, () =>
      execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd, encoding: "utf8" }).split(
        " ",
      ),
    );
    const [startup = 0, own = 0] = [0, 1].map((column) => median(runs.map((run) => Number(run[column]))));
    return [entry, { ms: rounded(own), "baseline ms": rounded(startup), ratio: rounded(own / startup) }];
  });
  return Object.fromEntries(rows);
}
