import { base, Faker } from "@faker-js/faker";
import type { ReportEvent } from "@keepline/core/protocol";

const AGENTS = 12;
const TOOLS_PER_AGENT = 8;
const MODELS = ["claude-sonnet-4-5", "gpt-5", "claude-haiku-4-5"];
const TURN_MS = 5000;

const BATCH_EVENTS = 1000;

export interface Traffic {
  events: number;
  /** Conversations start evenly over this time, which ends about now. */
  periodMs: number;
  /** How many conversations share each report. The more, the more reports each is spread over. */
  interleaved: number;
  /** In each conversation. @default 20 */
  turns?: number;
}

/** Reports as a fleet of agents would send them: each turn has a model request and a result, and some an expand. */
export function* reportBatches({
  events,
  periodMs,
  interleaved,
  turns = 20,
}: Traffic): Generator<ReportEvent[]> {
  const { number } = new Faker({ locale: base, seed: 1 });
  const firstAt = Date.now() - periodMs - turns * TURN_MS;
  let [made, started] = [0, 0];
  const start = () =>
    conversation(started++, Math.round(firstAt + (periodMs * made) / events), turns, number.int);
  const running = Array.from({ length: interleaved }, start);

  while (made < events) {
    const batch: ReportEvent[] = [];
    while (batch.length < BATCH_EVENTS && made < events) {
      const slot = made % interleaved;
      const next = running[slot]?.next();
      if (!next || next.done) {
        running[slot] = start();
        continue;
      }
      batch.push(next.value);
      made++;
    }
    yield batch;
  }
}

function* conversation(
  index: number,
  startedAt: number,
  turns: number,
  upTo: (max: number) => number,
): Generator<ReportEvent> {
  const agentIndex = upTo(AGENTS - 1);
  const shared = {
    conversationId: `conversation-${index}`,
    agent: `agent-${agentIndex}`,
    model: MODELS[agentIndex % MODELS.length],
  };
  for (let turn = 0; turn < turns; turn++) {
    const [id, at] = [`${index}-${turn}`, startedAt + turn * TURN_MS];
    const usage = {
      inputTokens: 20,
      cacheReadTokens: turn * 900,
      cacheWriteTokens: 900,
      outputTokens: upTo(300),
    };
    yield { type: "request", id: `q${id}`, at, ...shared, usage, definitionTokens: 90 };

    const [luck, tool] = [upTo(999), `tool-${agentIndex * 2 + upTo(TOOLS_PER_AGENT - 1)}`];
    const result = {
      type: "result",
      id: `r${id}`,
      at: at + 1000,
      ...shared,
      tool,
      callId: `call_${id}`,
    } as const;
    const latencyMs = upTo(80);
    if (luck >= 500) {
      const [reason, tokens] = [luck === 999 ? "api_unavailable" : "small_saving", 20 + upTo(400)] as const;
      yield { ...result, mode: "full", reason, tokensBefore: tokens, tokensAfter: tokens, latencyMs };
      continue;
    }
    const ref = `kl_${String(index * turns + turn).padStart(21, "0")}`;
    const sizes = { tokensBefore: 2000 + upTo(10_000), tokensAfter: 300 + upTo(900) };
    yield { ...result, mode: "trimmed", reason: "cut", ref, ...sizes, latencyMs };
    if (luck < 40)
      yield { type: "expand", id: `e${id}`, at: at + 2000, ...shared, ref, tokens: 200 + upTo(2000) };
  }
}
