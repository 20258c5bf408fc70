import { type Finding, whole } from "../load/finding.ts";
import type { Run } from "./load-runs.ts";
import { missesAt, replayRun } from "./replay-run.ts";
import type { Gateways } from "./start-gateways.ts";

const RESTART_EVERY_RUNS = 10;
const RESTART_AT_REQUEST = 6;
const TIMEOUT_EVERY_REQUESTS = 5;

/** `messages` is a request's last field, so all but its closing brackets must begin the next request. */
const keepsPrefix = (earlier: string, later: string) => later.startsWith(earlier.slice(0, -"]}".length));

/** Requests alternate between two instances, one of which restarts. Some go to a third, whose scorer always times out. */
export async function measureStability(
  gateways: Gateways,
  runs: Run[],
  missRate: number,
): Promise<Finding[]> {
  const { provider, first, startInstance } = gateways;
  const tenant = await gateways.signUp();
  const impatient = await startInstance({ KEEPLINE_GATEWAY_TIMEOUT_MS: "1" });
  let second = await startInstance();
  const isMiss = missesAt(missRate);
  const counts = { requests: 0, changed: 0, restarts: 0 };

  for (const [index, run] of runs.entries()) {
    async function urlFor(request: number): Promise<string> {
      if (index % RESTART_EVERY_RUNS === 0 && request === RESTART_AT_REQUEST) {
        await second.stop();
        second = await startInstance();
        counts.restarts++;
      }
      if (request % TIMEOUT_EVERY_REQUESTS === TIMEOUT_EVERY_REQUESTS - 1) return impatient.url;
      return request % 2 === 0 ? second.url : first.url;
    }
    const requests = await replayRun(run, {
      provider,
      urlFor,
      isMiss,
      headers: { "x-keepline-key": tenant.key },
    });
    counts.requests += requests.length;
    counts.changed += requests.filter(({ raw }, at) => !keepsPrefix(requests[at - 1]?.raw ?? "", raw)).length;
  }
  await Promise.all([second.stop(), impatient.stop()]);

  const { current, passedWhole } = (await tenant.dashboard("GET", "/api/savings")).body;
  const timeouts =
    passedWhole.find(({ reason }: { reason: string }) => reason === "api_unavailable")?.calls ?? 0;
  return [
    {
      measure: "Requests that changed a byte of their prefix",
      keepline: `${counts.changed} of ${whole(counts.requests)}, on three instances, with ${counts.restarts} restarts, ${timeouts} timeouts and ${current.expands} expands`,
      baseline: "0",
      target: "0",
      met: counts.changed === 0 && counts.restarts > 0 && timeouts > 0,
    },
  ];
}
