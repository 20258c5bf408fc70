import { expandTool, isExpandTool } from "@keepline/core/protocol";
import { asObject, type JsonObject } from "./json.ts";
import type { MessageFormat, ToolReading } from "./message-format.ts";

/** The form of a schema that OpenAI's strict mode takes: every property is required, and optional ones may be null. */
function nullableSchema(schema: { properties: object; required: readonly string[] }): JsonObject {
  const properties = Object.entries(schema.properties).map(([name, property]) => [
    name,
    schema.required.includes(name) ? property : { ...property, type: [property.type, "null"] },
  ]);
  return { ...schema, properties: Object.fromEntries(properties), required: Object.keys(schema.properties) };
}

/** The `expand` tool as the provider wants it written. */
export function expandDefinition(
  format: MessageFormat,
  { name = expandTool.name, strict = false }: { name?: string; strict?: boolean } = {},
): JsonObject {
  const { description, parameters } = expandTool;
  const schema = strict && format.strictNeedsNullable ? nullableSchema(parameters) : parameters;
  return format.defineTool({ name, description, parameters: schema, strict });
}

/** Tells Keepline's `expand`, under any prefix, from another tool of that name. */
export function isKeeplineExpand({ name, parameters }: ToolReading): boolean {
  return isExpandTool(name) && "ref" in asObject(parameters.properties);
}
