import { type Access, type Contract, errorReply } from "@keepline/core/contracts";
import { z } from "zod";
import { ERROR_STATUSES } from "../errors.ts";

const SECURITY_SCHEMES = {
  key: { type: "http", scheme: "bearer", description: "A key from the dashboard." },
  gatewayKey: { type: "apiKey", in: "header", name: "X-Keepline-Key" },
  session: { type: "apiKey", in: "cookie", name: "keepline.session_token" },
} as const;

const SECURITY: Record<Access, Record<string, []>[]> = {
  public: [],
  key: [{ key: [] }],
  gateway: [{ gatewayKey: [] }],
  user: [{ session: [] }],
  member: [{ session: [] }],
  owner: [{ session: [] }],
};

const DESCRIPTION = [
  "Shrinks AI agents' tool results by relevance.",
  "A dashboard route acts on the workspace that `X-Keepline-Workspace` or `?workspace=` names, or else on the user's first.",
  "An error is `{error: {code, message, requestId}}`, with one of these codes:",
  Object.entries(ERROR_STATUSES)
    .map(([code, status]) => `\`${code}\` (${status})`)
    .join(", "),
].join("\n\n");

/** OpenAPI 3.1 takes JSON Schema as it is. */
function toSchema(schema: z.ZodType, io: "input" | "output") {
  const { $schema: _, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    // zod bounds every integer by what JavaScript can hold, and the reference would show those as examples.
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return described;
}

const toContent = (schema: z.ZodType, io: "input" | "output") => ({
  "application/json": { schema: toSchema(schema, io) },
});

function toParameters(fields: z.ZodObject | undefined, place: "path" | "query") {
  const { properties = {}, required = [] } = fields ? toSchema(fields, "input") : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

function toOperation({ access, tag, summary, description, params, query, body, reply }: Contract) {
  return {
    tags: [tag],
    summary: access === "owner" ? `${summary} (owners only)` : summary,
    description,
    security: SECURITY[access],
    parameters: [...toParameters(params, "path"), ...toParameters(query, "query")],
    requestBody: body && { required: true, content: toContent(body, "input") },
    responses: {
      200: { description: "Success.", content: reply && toContent(reply, "output") },
      default:
        access === "gateway"
          ? { description: "An error, in the provider's format." }
          : { $ref: "#/components/responses/error" },
    },
  };
}

export function describeApi(contracts: Contract[]) {
  const paths: Record<string, object> = {};
  for (const contract of contracts) {
    const path = contract.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [contract.method]: toOperation(contract) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Keepline", version: "1", description: DESCRIPTION },
    paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      responses: { error: { description: "An error.", content: toContent(errorReply, "output") } },
    },
  };
}
