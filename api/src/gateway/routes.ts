import { gatewayContracts } from "@keepline/core/contracts";
import type { ApiError } from "../errors.ts";
import type { AppContext } from "../http/context.ts";
import { implement, type Route } from "../http/implement.ts";
import { readBody } from "../http/read-body.ts";
import { anthropicDialect } from "./dialects/anthropic.ts";
import { chatDialect } from "./dialects/chat.ts";
import type { Dialect } from "./dialects/dialect.ts";
import { responsesDialect } from "./dialects/responses.ts";
import { openExchange } from "./exchange.ts";
import { relayReply } from "./reply/relay-reply.ts";
import { MAX_BODY_BYTES, serveModelRequest, servePreview } from "./serve-model-request.ts";
import { openUpstream } from "./upstream/open-upstream.ts";

type GatewayContract = typeof gatewayContracts.chat;

/** Keepline's own errors take the provider's shape, so that its clients raise and retry them as usual. */
const renderErrorAs = (dialect: Dialect, error: ApiError, c: AppContext) =>
  c.json(dialect.errorBody(error, c.env.facts.requestId), error.status);

function historyRoute(contract: GatewayContract, dialect: Dialect, serve: typeof serveModelRequest): Route {
  return implement(
    contract,
    async ({ c, services, caller }) => serve(c, await openExchange(c, services, caller, dialect)),
    {
      renderError: (error, c) => renderErrorAs(dialect, error, c),
    },
  );
}

/** Both vendors have /v1/models. Only Anthropic's clients send its version header. */
const dialectOf = (c: AppContext) => (c.req.header("anthropic-version") ? anthropicDialect : chatDialect);

function relayedRoute(contract: GatewayContract): Route {
  return implement(
    contract,
    async ({ c, services }) => {
      const upstream = openUpstream(c, services.config, dialectOf(c).vendor);
      return relayReply(
        await upstream(contract.method === "get" ? undefined : await readBody(c, MAX_BODY_BYTES)),
      );
    },
    { renderError: (error, c) => renderErrorAs(dialectOf(c), error, c) },
  );
}

export const gatewayRoutes = [
  historyRoute(gatewayContracts.chat, chatDialect, serveModelRequest),
  historyRoute(gatewayContracts.responses, responsesDialect, serveModelRequest),
  historyRoute(gatewayContracts.messages, anthropicDialect, serveModelRequest),
  historyRoute(gatewayContracts.countMessages, anthropicDialect, servePreview),
  historyRoute(gatewayContracts.countResponses, responsesDialect, servePreview),
  historyRoute(gatewayContracts.compactResponses, responsesDialect, servePreview),
  ...gatewayContracts.relayed.map(relayedRoute),
];
