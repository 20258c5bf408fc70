export const EXIT_FAILURE = 1;
export const EXIT_USAGE = 2;

/** A problem that the user can fix. The command prints its message, without a stack, and exits with its status. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = EXIT_FAILURE) {
    super(message);
    this.exitCode = exitCode;
  }
}
