import { type DestinationStream, destination, pino } from "pino";
import type { Config } from "../config.ts";
import { rootCause } from "../errors.ts";

/** If nobody reads the log, lines past this are dropped rather than kept in memory. */
const MAX_UNWRITTEN_BYTES = 16 * 1024 * 1024;

/** Log a failure as `{ error }`. Only its kind, message and stack are written: other fields can hold users' text. */
export function createLogger(
  { logLevel }: Config,
  stream: DestinationStream = destination({ sync: false, maxLength: MAX_UNWRITTEN_BYTES }),
) {
  const error = (thrown: unknown) => {
    const { name, code, message, stack } = rootCause(thrown);
    return { name, code, message, stack };
  };
  return pino(
    { level: logLevel, serializers: { error }, formatters: { level: (level) => ({ level }) } },
    stream,
  );
}
