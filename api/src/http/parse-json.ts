import { ApiError } from "../errors.ts";

const MAX_NESTING = 128;

/** Parsing blocks the request thread, for a time that depends on these far more than on the body's length. */
const MAX_VALUES = 1_000_000;

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

const decoder = new TextDecoder("utf-8", { fatal: true });

export function parseJson(body: Buffer): unknown {
  checkNesting(body);
  try {
    return JSON.parse(decoder.decode(body));
  } catch (error) {
    const problem = error instanceof SyntaxError ? "valid JSON" : "UTF-8";
    throw new ApiError("invalid_request", `The body is not ${problem}.`);
  }
}

/** Refuses JSON that is too deep or has too many parts, before anything builds or walks it. */
export function checkNesting(json: Buffer): void {
  let depth = 0;
  let values = 0;
  for (let index = 0; index < json.length; index++) {
    const byte = json[index];
    if (byte === QUOTE) index = closingQuote(json, index);
    else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA || byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (byte !== COMMA && ++depth > MAX_NESTING) {
        throw new ApiError(
          "nesting_too_deep",
          `The body's JSON may be nested ${MAX_NESTING} levels deep at most.`,
        );
      }
      if (++values > MAX_VALUES)
        throw new ApiError("body_too_large", `The body's JSON may hold ${MAX_VALUES} values at most.`);
    }
  }
}

function closingQuote(json: Buffer, opening: number): number {
  let index = opening + 1;
  while (index < json.length && json[index] !== QUOTE) index += json[index] === BACKSLASH ? 2 : 1;
  return index;
}
