/** A tool's output as the text that a model would read. */
export function serialize(output: unknown): string {
  if (typeof output === "string") return output;
  if (output instanceof Error) return output.message;
  return isBytes(output) ? new TextDecoder().decode(output) : toJson(output);
}

/** What `readFileSync`, `execSync` and `spawnSync` give without an encoding. */
const isBytes = (value: unknown) => value instanceof Uint8Array || value instanceof ArrayBuffer;

/** JSON that throws neither on a BigInt nor on a cycle, and does not turn a Map, a Set or an Error into `{}`. */
export function toJson(value: unknown): string {
  // A replacer takes three times as long, so it runs only where plain JSON may have lost something.
  try {
    const json = JSON.stringify(value) ?? "";
    if (!json.includes("{}") && !json.includes('{"type":"Buffer"')) return json;
  } catch {}

  const ancestors: { given: unknown; written: unknown }[] = [];
  return JSON.stringify(value, function (key, given: unknown) {
    if (isBytes(this[key])) return serialize(this[key]);
    if (typeof given !== "object") return typeof given === "bigint" ? given.toString() : given;
    while (ancestors.length > 0 && ancestors.at(-1)?.written !== this) ancestors.pop();
    if (ancestors.some((ancestor) => ancestor.given === given)) return "[circular]";
    const written = withContent(given);
    ancestors.push({ given, written });
    return written;
  });
}

function withContent(value: object | null): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  return value instanceof Error ? { ...value, name: value.name, message: value.message } : value;
}
