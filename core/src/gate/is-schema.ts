import { jsonRanges } from "../formats/json/json-ranges.ts";

const SCHEMA_WORDS = /"(?:\$schema|properties|input_?[sS]chema|parameters)"\s*:/;
const MAX_DEPTH = 4;

type Json = Record<string, unknown>;
const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Whether an output is a JSON Schema or tool definitions. A cut one would make the model call tools wrongly. */
export function isSchema(output: string): boolean {
  const ranges = jsonRanges(output);
  if (ranges.length === 0 || !SCHEMA_WORDS.test(output)) return false;
  return ranges.some(({ start, end }) => {
    try {
      return holdsSchema(JSON.parse(output.slice(start, end)), 0);
    } catch {
      return false;
    }
  });
}

function holdsSchema(value: unknown, depth: number): boolean {
  if (depth > MAX_DEPTH) return false;
  if (Array.isArray(value)) return value.length > 0 && value.every((item) => holdsSchema(item, depth + 1));
  if (!isObject(value)) return false;
  if (isJsonSchema(value) || isTool(value)) return true;
  // An envelope, such as {"result": {"tools": […]}}.
  const members = Object.values(value);
  return members.length <= 8 && members.some((member) => holdsSchema(member, depth + 1));
}

function isJsonSchema({ $schema, type, properties }: Json): boolean {
  // Data files also name a schema, but one of their own kind.
  return String($schema).includes("json-schema.org") || (type === "object" && isObject(properties));
}

function isTool({ name, description, inputSchema, input_schema, parameters }: Json): boolean {
  return (
    typeof name === "string" &&
    (isObject(inputSchema ?? input_schema) || (typeof description === "string" && isObject(parameters)))
  );
}
