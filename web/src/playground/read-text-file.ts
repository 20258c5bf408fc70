const MAX_FILE_BYTES = 16 * 1024 * 1024;

export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${file.name} is larger than 16 MB, the most that Keepline takes.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error(
      `${file.name} is not UTF-8 text. It may be binary, or saved in another encoding such as UTF-16.`,
    );
  }
}
