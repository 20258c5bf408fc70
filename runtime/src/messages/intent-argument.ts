import { asArray, asObject, isObject, type JsonObject, setAt } from "./json.ts";
import type { MessageFormat } from "./message-format.ts";

const description = "What you need from the result";

/**
 * Adds `intent` to the JSON schema of a tool's arguments. A schema that has its own, or is not an object's, is returned as it is.
 * Strict OpenAI tools need it `nullable`; strict Anthropic tools, whose optional fields are rationed, `required`.
 */
export function withIntentProperty(
  schema: JsonObject,
  presence: "optional" | "required" | "nullable" = "optional",
): JsonObject {
  const properties = asObject(schema.properties);
  if (schema.type !== "object" || "intent" in properties) return schema;
  const intent = { type: presence === "nullable" ? ["string", "null"] : "string", description };
  return {
    ...schema,
    properties: { ...properties, intent },
    ...(presence !== "optional" && { required: [...asArray(schema.required), "intent"] }),
  };
}

/** Adds the `intent` argument to a provider's tool definition. Returns the same object where it adds none. */
export function declareIntent<Tool>(format: MessageFormat, tool: Tool): Tool {
  const { parameters, parametersPath, strict } = format.readTool(tool);
  const strictPresence = format.strictNeedsNullable ? "nullable" : "required";
  const schema = withIntentProperty(parameters, strict ? strictPresence : "optional");
  return schema === parameters ? tool : setAt(tool, parametersPath, schema);
}

/** A call's arguments as an object, from a value or JSON text. Anything else reads as empty. */
export function parseArguments(args: unknown): JsonObject {
  try {
    return asObject(typeof args === "string" ? JSON.parse(args) : args);
  } catch {
    return {};
  }
}

/** Splits the `intent` argument from those that the tool takes. Arguments without one are returned as they came. */
export function takeIntent(args: unknown): { intent?: string; args: unknown } {
  const parsed = typeof args === "string" && args.includes('"intent"') ? parseArguments(args) : args;
  if (!isObject(parsed) || !("intent" in parsed)) return { args };
  const { intent, ...rest } = parsed;
  return typeof intent === "string" ? { intent, args: rest } : { args: rest };
}
