import { createReadStream } from "node:fs";
import { CommandError, EXIT_USAGE } from "./command-error.ts";

export const MAX_INPUT_BYTES = 128 * 2 ** 20;

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** The text of a file, or of standard input when the file is missing or "-". */
export async function readInput(file: string | undefined, encoding: string): Promise<string> {
  const path = file === "-" ? undefined : file;
  if (!path && process.stdin.isTTY) throw new CommandError("Name a file, or pipe text in.", EXIT_USAGE);
  const name = path ?? "standard input";
  const decoder = createDecoder(encoding);

  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of path ? createReadStream(path, { highWaterMark: 2 ** 20 }) : process.stdin) {
      bytes += chunk.length;
      if (bytes > MAX_INPUT_BYTES) throw new Error(`it is larger than ${MAX_INPUT_BYTES / 2 ** 20} MB`);
      chunks.push(chunk);
    }
    return decoder.decode(Buffer.concat(chunks));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    const problem =
      code === "ERR_ENCODING_INVALID_ENCODED_DATA"
        ? `it is not ${decoder.encoding} text. Unless it is binary, name its encoding, as in --encoding utf-16le or --encoding latin1`
        : (FILE_PROBLEMS[code] ?? message);
    throw new CommandError(`Cannot read ${name}: ${problem}.`);
  }
}

function createDecoder(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    throw new CommandError(`There is no encoding "${encoding}". Try utf-8, utf-16le or latin1.`, EXIT_USAGE);
  }
}
