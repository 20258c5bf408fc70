// Times the built `keepline` as whole processes, under a memory cap. Name parts to run only those.
import { measureCommands } from "./measure-commands.ts";
import { measureMcp } from "./measure-mcp.ts";
import { measureServe } from "./measure-serve.ts";
import { openWorkbench } from "./workbench.ts";

const PARTS = { commands: measureCommands, mcp: measureMcp, serve: measureServe };

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);

const workbench = await openWorkbench();
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (named.length === 0 || named.includes(name)) console.table(await measure(workbench));
  }
} finally {
  workbench.close();
}
