import type { ModelUsage } from "@keepline/core/protocol";
import { asObject, isObject, type JsonObject, printSource } from "@keepline/runtime/messages";
import { promptTokens } from "../../accounting/account-thread.ts";
import type { Exchange } from "../exchange.ts";
import { parseObject } from "../parse-object.ts";
import type { Plan } from "../request/plan-request.ts";
import { type Upstream, type UpstreamReply, upstreamFailed } from "../upstream/open-upstream.ts";
import { recordRound } from "./record-round.ts";
import { printEvents, relayEvents } from "./relay-events.ts";
import { isSuccess, relayReply } from "./relay-reply.ts";
import { startRounds } from "./start-rounds.ts";

/** A request whose first round the provider has taken. */
export interface Begun {
  exchange: Exchange;
  upstream: Upstream;
  plan: Plan;
  /** The first round's request, and the client's. */
  sent: JsonObject;
  given: JsonObject;
  reply: UpstreamReply;
}

export async function answerWhole({
  exchange,
  upstream,
  plan,
  sent,
  reply: first,
}: Begun): Promise<Response> {
  const rounds = startRounds(exchange, plan, sent);
  for (let reply = first; ; ) {
    const bytes = await reply.bytes();
    const response = isSuccess(reply) ? parseObject(bytes.toString()) : undefined;
    if (!response || response.error) return relayReply(reply, bytes);

    const usage = recordRound(exchange, plan, { response, sentAt: reply.sentAt, isFirst: reply === first });
    const next = await rounds.accept(response, usage && promptTokens(usage));
    if (!next) {
      const joined = (await rounds.conclude({ streamed: false })).response;
      return relayReply(reply, joined === response ? bytes : printSource(joined));
    }
    reply = await upstream(printSource(next));
  }
}

/** The status has gone out with the first event, so a later failure becomes an error event. */
export function answerStream(begun: Begun, describe: (error: unknown) => JsonObject): Response {
  const { exchange, upstream, plan, sent, given, reply: first } = begun;
  const rounds = startRounds(exchange, plan, sent);
  const joiner = exchange.dialect.joinStreams(given, plan.tooling?.hiddenTool);

  async function* relayRounds(): AsyncGenerator<string> {
    for (let reply = first; ; ) {
      let usage: ModelUsage | undefined;
      joiner.startRound();
      try {
        yield* relayEvents(reply.body, joiner.push);
      } finally {
        const { response } = joiner.readRound();
        usage = recordRound(exchange, plan, { response, sentAt: reply.sentAt, isFirst: reply === first });
      }
      const { response, state } = joiner.readRound();
      if (state === "failed") return;
      if (state === "open") throw upstreamFailed();

      const next = await rounds.accept(response, usage && promptTokens(usage));
      if (!next) break;
      reply = await upstream(printSource(next));
      if (!isSuccess(reply)) {
        const body = asObject(parseObject((await reply.bytes()).toString()));
        if (!isObject(body.error)) throw upstreamFailed();
        yield printEvents(joiner.fail(body));
        return;
      }
    }
    const { response, closingText } = await rounds.conclude({ streamed: true });
    yield printEvents([...(closingText ? joiner.say(closingText) : []), ...joiner.finish(response)]);
  }

  async function* encode(): AsyncGenerator<Uint8Array> {
    try {
      for await (const text of relayRounds()) yield Buffer.from(text);
    } catch (error) {
      if (!exchange.signal.aborted) yield Buffer.from(printEvents(joiner.fail(describe(error))));
    }
  }
  return relayReply(first, encode());
}
