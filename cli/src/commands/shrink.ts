import { readInput } from "../read-input.ts";
import { printView, type ViewOptions } from "./print-view.ts";

export async function shrink(
  file: string | undefined,
  options: ViewOptions & { encoding: string },
): Promise<void> {
  const output = await readInput(file, options.encoding);
  await printView({ output, tool: "shrink", args: file && { path: file } }, options);
}
