import { basename } from "node:path";
import type { ViewOptions } from "../options.ts";
import { readInput } from "../read-input.ts";
import { printView } from "./print-view.ts";

/** How reading a file looks to the engine, which takes hints from a call's arguments. A folder's name is no hint. */
export const fileCall = (file: string | undefined) => ({
  tool: "shrink",
  args: file && { path: basename(file) },
});

export async function shrink(
  file: string | undefined,
  options: ViewOptions & { encoding: string },
): Promise<void> {
  const output = await readInput(
    file,
    options.encoding,
    (bytes) => options.json || process.stdout.write(bytes),
  );
  await printView({ output, ...fileCall(file) }, options);
}
