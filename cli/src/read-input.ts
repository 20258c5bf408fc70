import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { CommandError, EXIT_USAGE } from "./command-error.ts";
import { fileProblem } from "./file-problem.ts";

/** The engine takes many times its input in memory, and running out would lose a command's output. */
export const MAX_INPUT_BYTES = 64 * 2 ** 20;

/** UTF-16 with no byte-order mark is valid UTF-8, with a NUL beside each letter. */
const SPACED_BY_NULS = /^\0?(?:[^\0]\0){4}/;

/**
 * The text of a file, or of standard input when there is no file or it is "-".
 *
 * @param rescue Gets piped input that is refused as no text, since it cannot be read a second time.
 */
export async function readInput(
  file: string | undefined,
  encoding: string,
  rescue?: (bytes: Buffer) => void,
): Promise<string> {
  const path = file === "-" ? undefined : file;
  if (!path && process.stdin.isTTY) throw new CommandError("Name a file, or pipe text in.", EXIT_USAGE);
  const refuse = (problem: string) =>
    new CommandError(`Cannot read ${path ?? "standard input"}: ${problem}.`);

  const decoder = createDecoder(encoding);
  const bytes = await readBytes(path ? createReadStream(path) : process.stdin).catch((error) => {
    throw refuse(fileProblem(error));
  });
  try {
    const text = decoder.decode(bytes);
    if (!SPACED_BY_NULS.test(text)) return text;
  } catch {}
  if (!path) rescue?.(bytes);
  throw refuse(
    `it is not ${decoder.encoding} text. Unless it is binary, name its encoding, as in --encoding utf-16le or --encoding latin1`,
  );
}

async function readBytes(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_INPUT_BYTES) throw new RangeError(`it is larger than ${MAX_INPUT_BYTES / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function createDecoder(encoding: string) {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    throw new CommandError(`There is no encoding "${encoding}". Try utf-8, utf-16le or latin1.`, EXIT_USAGE);
  }
}
