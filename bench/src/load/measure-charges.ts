import type { Tenant } from "@keepline/api/testing";
import autocannon from "autocannon";
import { keyHeaders } from "./client.ts";
import { type Finding, whole } from "./finding.ts";
import type { Rig } from "./start-rig.ts";

const CONNECTIONS = 200;
const CALLS_PER_CONVERSATION = 20;
const WARM_UP_SECONDS = 3;

let sent = 0;

/** Small results that are all different, so that each is decided, stored, charged and recorded. */
export function sendSmallCalls(rig: Rig, tenant: Tenant, seconds: number) {
  const nextBody = () =>
    JSON.stringify({
      output: `{"order":${++sent},"status":"shipped","carrier":"north","parcels":2}`,
      tool: "get_order",
      intent: "has the order shipped?",
      agent: "support",
      model: "claude-sonnet-4-5",
      conversationId: `conversation-${Math.floor(sent / CALLS_PER_CONVERSATION)}`,
      callId: `call_${sent}`,
    });
  return autocannon({
    url: `${rig.url}/v1/shrink`,
    connections: CONNECTIONS,
    duration: seconds,
    requests: [
      {
        method: "POST",
        headers: keyHeaders(tenant),
        setupRequest: (request) => ({ ...request, body: nextBody() }),
      },
    ],
  });
}

export async function measureCharges(rig: Rig, { seconds }: { seconds: number }): Promise<Finding[]> {
  const tenant = await rig.signUp();
  const sendTrivial = (duration: number) =>
    autocannon({ url: rig.honoUrl, connections: CONNECTIONS, duration });
  await sendTrivial(WARM_UP_SECONDS);
  const trivial = await sendTrivial(seconds);
  const warmUp = await sendSmallCalls(rig, tenant, WARM_UP_SECONDS);
  const charged = await sendSmallCalls(rig, tenant, seconds);

  const { body: usage } = await tenant.api("GET", "/v1/usage");
  const failed = charged.non2xx + charged.errors;
  if (failed > 0 || usage.calls < warmUp["2xx"] + charged["2xx"] || usage.quota.used < usage.tokensBefore) {
    throw new Error(`${failed} requests failed, and the usage is ${JSON.stringify(usage)}.`);
  }
  const [rate, trivialRate] = [charged["2xx"] / charged.duration, trivial["2xx"] / trivial.duration];
  return [
    {
      measure: "small charged requests, one workspace",
      keepline: `${whole(rate)}/s (${(rate / trivialRate).toFixed(3)} of the baseline)`,
      baseline: `${whole(trivialRate)}/s on a trivial Hono route`,
      target: "0.1 of the baseline",
      met: rate >= trivialRate / 10,
    },
  ];
}
