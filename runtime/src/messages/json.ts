// Messages come from other people's code, so they are read loosely: an unexpected shape reads as empty.

export type JsonObject = Record<string, unknown>;
export type JsonPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asObjects = (value: unknown): JsonObject[] => asArray(value).map(asObject);
export const asString = (value: unknown): string => (typeof value === "string" ? value : "");
export const asCount = (value: unknown): number => (typeof value === "number" && value > 0 ? value : 0);

export function getAt(root: unknown, path: JsonPath): unknown {
  return path.reduce(
    (value, key) => (typeof key === "number" ? asArray(value)[key] : asObject(value)[key]),
    root,
  );
}

/** Copies only the containers along the path. All else keeps its identity. */
export function setAt<T>(root: T, [key, ...rest]: JsonPath, value: unknown): T {
  if (key === undefined) return value as T;
  const child = setAt(getAt(root, [key]), rest, value);
  return (typeof key === "number" ? asArray(root).with(key, child) : { ...root, [key]: child }) as T;
}
