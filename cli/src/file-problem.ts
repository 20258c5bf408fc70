const PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** Why a file could not be read or written, in plain words. */
export function fileProblem({ code = "", message }: NodeJS.ErrnoException): string {
  return PROBLEMS[code] ?? message;
}
