/** The words of a command line that could be paths: each quoted text, and each bare word, also within quotes. */
export function shellWords(command: string): string[] {
  const quoted = Array.from(
    command.matchAll(/"([^"]*)"|'([^']*)'/g),
    ([, double, single]) => double ?? single ?? "",
  );
  return [...quoted, ...(command.match(/[^\s"'`;|&<>()=,:]+/g) ?? [])];
}
