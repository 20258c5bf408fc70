import type { KeeplineError } from "../keepline-error.ts";

export type ReportError = (error: KeeplineError) => void;

/** Passes each fault on once, however many calls it fails, and keeps a handler's own error from the agent. */
export function errorReporter(
  onError: ReportError = (error) => console.error(`[keepline] ${error.message}`),
): ReportError {
  const reported = new WeakSet<KeeplineError>();
  let keyReported = false;
  return async (error) => {
    if (reported.has(error) || (error.status === 401 && keyReported)) return;
    reported.add(error);
    keyReported ||= error.status === 401;
    try {
      await onError(error);
    } catch (handlerError) {
      console.error("[keepline] onError threw:", handlerError);
    }
  };
}
