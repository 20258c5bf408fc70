import { type DestinationStream, destination, pino } from "pino";
import type { Config } from "../config.ts";
import { rootCause } from "../errors.ts";

/** Log a failure as `{ error }`. Only its kind, message and stack are written: other fields can hold users' text. */
export function createLogger({ logLevel }: Config, stream: DestinationStream = destination({ sync: false })) {
  const error = (thrown: unknown) => {
    const { name, code, message, stack } = rootCause(thrown);
    return { name, code, message, stack };
  };
  return pino(
    { level: logLevel, serializers: { error }, formatters: { level: (level) => ({ level }) } },
    stream,
  );
}
