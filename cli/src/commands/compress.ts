import { writeFile } from "node:fs/promises";
import { compress as compressText } from "@keepline/runtime/layers";
import { CommandError, EXIT_USAGE } from "../command-error.ts";
import { fileProblem } from "../file-problem.ts";
import { readInput } from "../read-input.ts";
import { report } from "../report.ts";

interface CompressOptions {
  layer: 0 | 1 | 2;
  output?: string;
  ratio?: number;
  intent?: string;
  budget?: number;
  encoding: string;
  json?: boolean;
}

export async function compress(file: string | undefined, options: CompressOptions): Promise<void> {
  const { layer, output, ratio, intent, budget, encoding, json } = options;
  const source = await readInput(file, encoding);
  const result = await compressText(source, { ratio, budget, query: intent }).catch((error) => {
    throw error instanceof RangeError ? new CommandError(error.message, EXIT_USAGE) : error;
  });

  const { text, tokens } = result.layers[layer];
  const printed = json ? `${JSON.stringify(result)}\n` : layer === 0 ? text : `${text}\n`;
  if (output) {
    await writeFile(output, printed).catch((error) => {
      throw new CommandError(`Cannot write ${output}: ${fileProblem(error)}.`);
    });
  } else {
    process.stdout.write(printed);
  }
  if (!json) report(`${result.layers[0].tokens} → ${tokens} tokens in layer ${layer}.`);
}
