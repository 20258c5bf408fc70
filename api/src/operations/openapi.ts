import { type Access, type Contract, errorReply, gatewayHeaders } from "@keepline/core/contracts";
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

const workspaceHeader = z.object({
  "X-Keepline-Workspace": z.string().optional().meta({
    description: "The workspace to act on, which `?workspace=` can name too. Default: the user's first.",
  }),
});

const DESCRIPTION = [
  "Shrinks AI agents' tool results by relevance.",
  "On a route that takes a key, a field that is `null` counts as left out.",
  "An error is `{error: {code, message, requestId}}`, with one of these codes:",
  Object.entries(ERROR_STATUSES)
    .map(([code, status]) => `\`${code}\` (${status})`)
    .join(", "),
].join("\n\n");

type Described = z.core.JSONSchema.BaseSchema;

/** OpenAPI 3.1 takes JSON Schema as it is. */
function toSchema(schema: z.ZodType, io: "input" | "output", adjust?: (part: Described) => void) {
  const override = adjust && (({ jsonSchema }: { jsonSchema: Described }) => adjust(jsonSchema));
  const { $schema: _, ...described } = z.toJSONSchema(schema, { io, unrepresentable: "any", override });
  return described;
}

/** zod bounds every integer by what JavaScript can hold, and the reference would show those as examples. */
function dropSafeBounds(part: Described): void {
  if (part.maximum === Number.MAX_SAFE_INTEGER) delete part.maximum;
  if (part.minimum === Number.MIN_SAFE_INTEGER) delete part.minimum;
}

function allowNullFields({ properties = {}, required = [] }: Described): void {
  for (const [name, field] of Object.entries(properties)) {
    if (!required.includes(name)) properties[name] = { anyOf: [field as Described, { type: "null" }] };
  }
}

const toJson = (schema: object) => ({ "application/json": { schema } });

function toParameters(fields: z.ZodObject | undefined, place: "path" | "query" | "header") {
  const { properties = {}, required = [] } = fields ? toSchema(fields, "input") : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema,
  }));
}

/** The bodies and ids are the provider's own, and Keepline's errors take the provider's format. */
function describeGateway({ method, path }: Contract) {
  const params = path.includes(":id") ? z.object({ id: z.string().min(1) }) : undefined;
  return {
    parameters: [...toParameters(params, "path"), ...toParameters(gatewayHeaders, "header")],
    requestBody: method === "post" ? { content: toJson({ type: "object" }) } : undefined,
    responses: {
      200: { description: "The provider's reply." },
      default: { description: "An error, in the provider's format." },
    },
  };
}

function describeOwn({ access, params, query, body, reply, file }: Contract) {
  const headers = access === "member" || access === "owner" ? workspaceHeader : undefined;
  const content = file ? { [file]: {} } : reply && toJson(toSchema(reply, "output", dropSafeBounds));
  return {
    parameters: [
      ...toParameters(params, "path"),
      ...toParameters(query, "query"),
      ...toParameters(headers, "header"),
    ],
    requestBody: body && {
      required: true,
      content: toJson(toSchema(body, "input", access === "key" ? allowNullFields : undefined)),
    },
    responses: {
      200: { description: "Success.", content },
      default: { $ref: "#/components/responses/error" },
    },
  };
}

function toOperation(contract: Contract) {
  const { method, path, access, tag, summary, description } = contract;
  return {
    operationId: `${method}${path}`.replace(/\W+/g, "_"),
    tags: [tag],
    summary: access === "owner" ? `${summary} (owners only)` : summary,
    description,
    security: SECURITY[access],
    ...(access === "gateway" ? describeGateway(contract) : describeOwn(contract)),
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
      responses: { error: { description: "An error.", content: toJson(toSchema(errorReply, "output")) } },
    },
  };
}
