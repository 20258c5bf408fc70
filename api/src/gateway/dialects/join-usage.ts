import { asCount, asObject, isObject, type JsonObject } from "@keepline/runtime/messages";

/** The last round's input, by which clients judge how full the context is, and the output of all rounds. */
export function joinUsage(rounds: JsonObject[], outputField: string): unknown {
  const usages = rounds.map(({ usage }) => asObject(usage));
  const last = rounds.at(-1)?.usage;
  if (rounds.length === 1 || !isObject(last)) return last;

  const sum = (read: (usage: JsonObject) => unknown) =>
    usages.reduce((total, usage) => total + asCount(read(usage)), 0);
  const output = sum((usage) => usage[outputField]);
  const joined = { ...last, [outputField]: output };
  if ("total_tokens" in last)
    joined.total_tokens = asCount(last.total_tokens) - asCount(last[outputField]) + output;

  const detailsField = `${outputField}_details`;
  const details = last[detailsField];
  if (isObject(details)) {
    const summed = Object.keys(details).map((name) => [
      name,
      sum((usage) => asObject(usage[detailsField])[name]),
    ]);
    joined[detailsField] = Object.fromEntries(summed);
  }
  return joined;
}
