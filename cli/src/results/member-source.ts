import { type JsonObject, printSource } from "@keepline/runtime/messages";

/** One member's value as it was written. Printing the value alone would round the numbers of an array. */
export function memberSource(object: JsonObject, key: string): string {
  const others = Object.keys(object).flatMap((name) => (name === key ? [] : [[name, undefined]]));
  return printSource({ ...object, ...Object.fromEntries(others) }).slice(
    `{${JSON.stringify(key)}:`.length,
    -1,
  );
}
