import type { Access, Contract } from "@keepline/core/contracts";
import { MAX_BODY_BYTES } from "@keepline/core/protocol";
import type { z } from "zod";
import type { ApiError } from "../errors.ts";
import type { Services } from "../services.ts";
import { authenticators, type Callers } from "./authenticate.ts";
import { refuseCrossSite } from "./client.ts";
import type { AppContext } from "./context.ts";
import { parseJson } from "./parse-json.ts";
import { MEGABYTE, readBody } from "./read-body.ts";
import { renderError, toApiError } from "./render-error.ts";
import { validate } from "./validate.ts";

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export interface RouteRequest<C extends Contract> {
  c: AppContext;
  services: Services;
  caller: Callers[C["access"]];
  params: Parsed<C["params"]>;
  query: Parsed<C["query"]>;
  body: Parsed<C["body"]>;
}

type Reply<C extends Contract> = Response | (C["reply"] extends z.ZodType ? z.input<C["reply"]> : never);

export interface Route {
  contract: Contract;
  handle(c: AppContext, services: Services): Promise<Response>;
}

export interface RouteOptions {
  /** For a route whose clients expect errors in another shape. */
  renderError?(error: ApiError, c: AppContext): Response;
}

export const DONE = { ok: true } as const;

/** Whoever has not shown a key or a membership has no tool output to send. */
const maxBodyBytes = (access: Access) =>
  access === "public" || access === "user" ? MEGABYTE : MAX_BODY_BYTES;

/** Joins a contract and its handler. The handler runs only for a caller with access and a valid request. */
export function implement<C extends Contract>(
  contract: C,
  handler: (request: RouteRequest<C>) => Reply<C> | Promise<Reply<C>>,
  options: RouteOptions = {},
): Route {
  const { access, method } = contract;
  const usesKey = access === "key" || access === "gateway";

  async function readJson(c: AppContext): Promise<unknown> {
    const json = parseJson(await readBody(c, maxBodyBytes(access)));
    return usesKey ? withoutNullFields(json) : json;
  }

  async function handle(c: AppContext, services: Services): Promise<Response> {
    c.env.facts.route = contract.path;
    if (!usesKey) c.env.outgoing.setHeader("cache-control", "no-store");
    try {
      if (!usesKey && method !== "get") refuseCrossSite(c, services.config);
      const request = {
        c,
        services,
        caller: await authenticators[access](c, services),
        params: contract.params && validate(contract.params, c.req.param()),
        query: contract.query && validate(contract.query, c.req.query()),
        body: contract.body && validate(contract.body, await readJson(c)),
      };
      const reply: unknown = await handler(request as RouteRequest<C>);
      return reply instanceof Response ? reply : c.json(reply);
    } catch (error) {
      return (options.renderError ?? renderError)(toApiError(error, c, services.logger), c);
    } finally {
      c.env.bodies.release(c.env.facts);
    }
  }

  return { contract, handle };
}

/**
 * Clients in many languages, and strict tool calls, send null for a field that they leave out.
 * A call's `args` are the tool's own, and stay as they are.
 */
function withoutNullFields(json: unknown): unknown {
  if (typeof json !== "object" || json === null) return json;
  const fields = json as Record<string, unknown>;
  for (const name of Object.keys(fields)) {
    if (fields[name] === null) delete fields[name];
    else if (name !== "args") withoutNullFields(fields[name]);
  }
  return json;
}
