import fc from "fast-check";
import type { z } from "zod";

export type Schema = z.core.JSONSchema.JSONSchema;

const ODD_TEXTS = ["", " ", "\0", "a".repeat(201), "'; --", "%2F/..", "=1+1", "退款 🚚", "constructor", "*"];
const TIMES = [
  "1900-01-01T00:00:00Z",
  "2999-12-31T23:59:59-12:00",
  "1969-12-31T23:59:59Z",
  "2027-03-28T02:30:00+02:00",
  "9999-12-31T23:59:59Z",
];

/** Mostly values that a schema allows, with its examples and its edges, and now and then one that it does not. */
export function valuesOf(schema: Schema): fc.Arbitrary<unknown> {
  const wrong = fc.constantFrom<unknown>(null, -1, 0.5, 1e300, true, "text", [], {});
  const example = "example" in schema ? [{ weight: 30, arbitrary: fc.constant(schema.example) }] : [];
  return fc.oneof({ weight: 30, arbitrary: shapedBy(schema) }, ...example, { weight: 1, arbitrary: wrong });
}

function shapedBy(schema: Schema): fc.Arbitrary<unknown> {
  const { type, properties = {}, required = [], items, minimum = 0, maximum = 2 ** 31 } = schema;
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map(valuesOf));
  if (schema.enum || "const" in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  switch (type) {
    case "object": {
      const fields = Object.entries(properties).map(
        ([name, field]) => [name, valuesOf(field as Schema)] as const,
      );
      return fc.record(Object.fromEntries<fc.Arbitrary<unknown>>(fields), { requiredKeys: required });
    }
    case "array":
      return fc.array(valuesOf(items as Schema), { maxLength: 3 });
    case "integer":
    case "number":
      return fc.constantFrom(minimum, minimum + 1, Math.min(1000, maximum), maximum);
    case "string":
      if (schema.format === "date-time") return fc.constantFrom(...TIMES);
      if (schema.format === "sha256_hex") return fc.constantFrom("0".repeat(64), "Ab".repeat(32));
      return fc.oneof(fc.constantFrom("word", ...ODD_TEXTS), fc.stringMatching(/^\w{1,9}$/));
    case "boolean":
      return fc.boolean();
    case "null":
      return fc.constant(null);
    default:
      return fc.jsonValue({ maxDepth: 2 });
  }
}
