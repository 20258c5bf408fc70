import { ApiError } from "../errors.ts";

export const MAX_NESTING = 128;

/** Parsing blocks the thread for about half a second for each million arrays and objects. */
const MAX_CONTAINERS = 500_000;

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\[]{}');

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
  let containers = 0;
  for (let index = 0; index < json.length; index++) {
    const byte = json[index];
    if (byte === QUOTE) {
      for (index++; index < json.length && json[index] !== QUOTE; index++)
        if (json[index] === BACKSLASH) index++;
    } else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) {
      depth--;
    } else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
      if (++depth > MAX_NESTING) {
        throw new ApiError(
          "nesting_too_deep",
          `The body's JSON may be nested ${MAX_NESTING} levels deep at most.`,
        );
      }
      if (++containers > MAX_CONTAINERS) {
        throw new ApiError(
          "body_too_large",
          `The body may hold ${MAX_CONTAINERS} arrays and objects at most.`,
        );
      }
    }
  }
}
