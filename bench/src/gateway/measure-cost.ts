import type { RecordedRequest } from "@keepline/testing";
import { type Finding, median, whole } from "../load/finding.ts";
import type { Run } from "./load-runs.ts";
import { missesAt, type Replay, replayRun } from "./replay-run.ts";
import type { Gateways } from "./start-gateways.ts";

const READ_PRICE = 0.1;
const WRITE_PRICE = 1.25;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

const inputCost = ({ usage }: RecordedRequest) =>
  usage ? usage.inputTokens + usage.cacheReadTokens * READ_PRICE + usage.cacheWriteTokens * WRITE_PRICE : 0;

/** The provider's own count of every request, so Keepline's tool definition and hidden rounds are in it. */
export async function measureCost(
  { provider, first, signUp }: Gateways,
  runs: Run[],
  missRate: number,
): Promise<Finding[]> {
  async function replayAll(replay: Omit<Replay, "provider">) {
    const costs: number[] = [];
    let requests = 0;
    for (const run of runs) {
      const recorded = await replayRun(run, { provider, ...replay });
      costs.push(sum(recorded.map(inputCost)));
      requests += recorded.length;
    }
    return { costs, requests };
  }

  const direct = await replayAll({ urlFor: () => provider.anthropicUrl });
  async function throughGateway(measure: string, target: number, isMiss?: () => boolean): Promise<Finding> {
    const tenant = await signUp();
    const headers = { "x-keepline-key": tenant.key };
    const { costs, requests } = await replayAll({ urlFor: () => first.url, headers, isMiss });
    const { current, passedWhole } = (await tenant.dashboard("GET", "/api/savings")).body;
    const left = passedWhole.map(
      ({ reason, tokens }: { reason: string; tokens: number }) => `${reason} ${whole(tokens)}`,
    );
    console.log(
      `${current.trimmedCalls} of ${whole(current.calls)} results were cut, by ${whole(current.tokensSaved)} tokens. Tokens left whole: ${left.join(", ")}.`,
    );
    const saved = 1 - sum(costs) / sum(direct.costs);
    const byRun = costs.map((cost, index) => 1 - cost / (direct.costs[index] ?? cost));
    return {
      measure,
      keepline:
        `${percent(saved)} lower in ${whole(requests)} requests ` +
        `(median run ${percent(median(byRun))}, from ${percent(Math.min(...byRun))} to ${percent(Math.max(...byRun))})`,
      baseline: `${whole(sum(direct.costs))} tokens at the input price in ${whole(direct.requests)} requests`,
      target: percent(target),
      met: saved >= target,
    };
  }

  return [
    await throughGateway("Input cost at cache prices", 0.4),
    await throughGateway(
      `Net of an expand for ${percent(missRate)} of the trimmed results`,
      0.3,
      missesAt(missRate),
    ),
  ];
}
