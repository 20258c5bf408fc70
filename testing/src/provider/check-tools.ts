import { type Json, refuseUnless } from "./dialect.ts";

interface Tool {
  name: string;
  schema: Json;
  strict: boolean;
}

function checkStrict(name: string, schema: Json, requireAll: boolean): void {
  if (schema?.items) checkStrict(name, schema.items, requireAll);
  if (!schema?.properties) return;
  refuseUnless(
    schema.additionalProperties === false,
    `Strict tool ${name} needs additionalProperties: false.`,
  );
  for (const [key, property] of Object.entries(schema.properties)) {
    refuseUnless(!requireAll || schema.required?.includes(key), `Strict tool ${name} must require ${key}.`);
    checkStrict(name, property, requireAll);
  }
}

export function checkTools(
  tools: Tool[],
  rules: { maxNameLength: number; strictRequiresAll: boolean },
): void {
  refuseUnless(new Set(tools.map(({ name }) => name)).size === tools.length, "Tool names must be unique.");
  for (const { name, schema, strict } of tools) {
    refuseUnless(
      /^[\w-]+$/.test(name ?? "") && name.length <= rules.maxNameLength,
      `Invalid tool name ${name}.`,
    );
    refuseUnless(schema?.type === "object", `The schema of tool ${name} must have the type object.`);
    if (strict) checkStrict(name, schema, rules.strictRequiresAll);
  }
}

/** OpenAI's rules, which its two APIs share. */
export function checkFunctions(functions: Json[]): void {
  const tools = functions.map(({ name, parameters, strict }) => ({
    name,
    schema: parameters ?? { type: "object" },
    strict,
  }));
  checkTools(tools, { maxNameLength: 64, strictRequiresAll: true });
}
