/** A tool's output as the text that a model would read. */
export function serialize(output: unknown): string {
  if (typeof output === "string") return output;
  if (output instanceof Error) return output.message;
  // What `execSync` and `readFileSync` return without an encoding.
  if (output instanceof Uint8Array) return new TextDecoder().decode(output);
  return toJson(output);
}

/** JSON that neither throws on a BigInt nor turns a Map, a Set or an Error into `{}`. */
export function toJson(value: unknown): string {
  // A replacer takes three times as long, so it runs only where plain JSON may have lost something.
  try {
    const json = JSON.stringify(value) ?? "";
    if (!json.includes("{}")) return json;
  } catch {}
  return JSON.stringify(value, keepContent);
}

function keepContent(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object") return value;
  if (value instanceof Map || value instanceof Set) return [...value];
  return value instanceof Error ? { ...value, name: value.name, message: value.message } : value;
}
