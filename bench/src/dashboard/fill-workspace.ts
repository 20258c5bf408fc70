import { randomUUID } from "node:crypto";
import { faker } from "@faker-js/faker";
import type { Tenant } from "@keepline/api/testing";
import { MAX_REPORT_EVENTS } from "@keepline/core/protocol";
import { failedBuildLog } from "@keepline/testing";

export const BUSIEST_AGENT = "agent-0";
export const STORED_TOOL = "stored_log";

const MODELS = ["claude-sonnet-4-5", "claude-opus-4-5", "gpt-5"];

/** At scale 1: 20 agents, 50 tools, 10 keys, 2,000 calls over 60 days, and a stored original of 1 MB. */
export async function fillWorkspace({ api, dashboard }: Tenant, scale: number): Promise<void> {
  faker.seed(scale);
  const events = Array.from({ length: 2000 * scale }, (_, index) => {
    const call = {
      callId: `call-${index}`,
      agent: index % 4 === 0 ? BUSIEST_AGENT : `agent-${faker.number.int(20 * scale - 1)}`,
      tool: `tool-${faker.number.int(50 * scale - 1)}`,
      model: faker.helpers.arrayElement(MODELS),
      at: faker.date.recent({ days: 60 }).getTime(),
    };
    const tokensBefore = faker.number.int({ min: 2000, max: 30_000 });
    const result = { type: "result", mode: "trimmed", reason: "cut", tokensBefore, tokensAfter: 800 };
    const expand = { type: "expand", tokens: tokensBefore, contextTokens: 400_000 };
    const happened = faker.datatype.boolean(0.15) ? [result, expand] : [result];
    return happened.map((event) => ({ id: randomUUID(), ...call, ...event }));
  }).flat();

  const replies = [];
  while (events.length > 0)
    replies.push(await api("POST", "/v1/reports", { events: events.splice(0, MAX_REPORT_EVENTS) }));
  for (let key = 1; key < 10 * scale; key++)
    replies.push(await dashboard("POST", "/api/keys", { name: `key-${key}` }));
  const output = failedBuildLog(scale, 1_000_000 * scale);
  replies.push(await api("POST", "/v1/shrink", { tool: STORED_TOOL, output, intent: "why did it fail?" }));

  const refusal = replies.find(({ status }) => status !== 200);
  if (refusal) throw new Error(`Filling the workspace failed: ${JSON.stringify(refusal.body)}`);
}
