import { isUtf8 } from "node:buffer";
import { type JsonObject, printSource } from "@keepline/runtime/messages";
import { ApiError } from "../errors.ts";
import type { AppContext } from "../http/context.ts";
import { checkNesting } from "../http/parse-json.ts";
import { MEGABYTE, readBody } from "../http/read-body.ts";
import { toApiError } from "../http/render-error.ts";
import type { Exchange } from "./exchange.ts";
import { parseObject } from "./parse-object.ts";
import { answerStream, answerWhole } from "./reply/answer-client.ts";
import { isSuccess, relayReply } from "./reply/relay-reply.ts";
import { type Plan, planRequest } from "./request/plan-request.ts";
import { openUpstream } from "./upstream/open-upstream.ts";

export const MAX_BODY_BYTES = 32 * MEGABYTE;

const VOID_THINKING = "bound to a different conversation";

async function readRequest(c: AppContext, { services, dialect }: Exchange) {
  const upstream = openUpstream(c, services.config, dialect.vendor);
  const bytes = await readBody(c, MAX_BODY_BYTES);
  checkNesting(bytes);
  const given = isUtf8(bytes) ? parseObject(bytes.toString()) : undefined;
  if (!given) throw new ApiError("invalid_request", "The body is not a JSON object in UTF-8.");
  return {
    upstream,
    given,
    send: (body: JsonObject) => upstream(body === given ? bytes : printSource(body)),
  };
}

export async function serveModelRequest(c: AppContext, exchange: Exchange): Promise<Response> {
  const { dialect, services, mode } = exchange;
  const { upstream, given, send } = await readRequest(c, exchange);
  let plan: Plan = await planRequest(exchange, given);
  let sent = mode === "off" ? plan.body : dialect.askForUsage(plan.body);
  let reply = await send(sent);

  const { otherwise } = plan;
  if (reply.status === 400 && otherwise) {
    const refusal = await reply.bytes();
    if (!refusal.includes(VOID_THINKING)) return relayReply(reply, refusal);
    // If this fails too, the client itself made the thinking void, and gets the error.
    plan = otherwise.plan;
    sent = plan.body;
    reply = await send(sent);
    if (isSuccess(reply)) await otherwise.keep();
  }
  reply.headers.set("x-keepline-mode", mode === "trim" && !plan.tooling ? "midway" : mode);
  if (!isSuccess(reply)) return relayReply(reply);

  const begun = { exchange, upstream, plan, sent, given, reply };
  if (!reply.headers.get("content-type")?.includes("text/event-stream")) return answerWhole(begun);
  return answerStream(begun, (error) =>
    dialect.errorBody(toApiError(error, c, services.logger), c.env.facts.requestId),
  );
}

/** For routes that take a history but do not answer it, such as token counts. */
export async function servePreview(c: AppContext, exchange: Exchange): Promise<Response> {
  const { given, send } = await readRequest(c, exchange);
  const { body } = await planRequest(exchange, given, { preview: true });
  return relayReply(await send(body));
}
