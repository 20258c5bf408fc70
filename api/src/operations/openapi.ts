import { OpenAPIRegistry, OpenApiGeneratorV31, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { type Access, type Contract, errorReply } from "@keepline/core/contracts";
import type { z } from "zod";
import { ERROR_STATUSES } from "../errors.ts";

const SECURITY_SCHEMES = {
  key: { type: "http", scheme: "bearer", description: "A key from the dashboard." },
  gatewayKey: { type: "apiKey", in: "header", name: "X-Keepline-Key" },
  session: { type: "apiKey", in: "cookie", name: "keepline.session_token" },
} as const;

const SECURITY: Record<Access, RouteConfig["security"]> = {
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

const json = (schema: z.ZodType) => ({ content: { "application/json": { schema } } });

export function describeApi(contracts: Contract[]) {
  const registry = new OpenAPIRegistry();
  for (const [name, scheme] of Object.entries(SECURITY_SCHEMES)) {
    registry.registerComponent("securitySchemes", name, scheme);
  }
  const error = json(errorReply.meta({ id: "Error" }));
  for (const { method, path, access, tag, summary, description, params, query, body, reply } of contracts) {
    registry.registerPath({
      method,
      path: path.replace(/:(\w+)/g, "{$1}"),
      tags: [tag],
      summary: access === "owner" ? `${summary} (owners only)` : summary,
      description,
      security: SECURITY[access],
      request: { params, query, body: body && { required: true, ...json(body) } },
      responses: {
        200: { description: "Success.", ...(reply && json(reply)) },
        default:
          access === "gateway"
            ? { description: "An error, in the provider's format." }
            : { description: "An error.", ...error },
      },
    });
  }
  return new OpenApiGeneratorV31(registry.definitions).generateDocument({
    openapi: "3.1.0",
    info: { title: "Keepline", version: "1", description: DESCRIPTION },
  });
}
