import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type Finding, median, ms, timeMs, whole } from "../load/finding.ts";
import { countRoundTrips } from "./count-round-trips.ts";
import { type Run, requestBody } from "./load-runs.ts";
import { replayRun } from "./replay-run.ts";
import type { Gateways } from "./start-gateways.ts";

const MESSAGES = 100;
const FEW_MESSAGES = 10;
const WARM_UPS = 20;
const REPEATS = 41;

/** A provider that does no work, so that the difference is the gateway's alone. */
async function startInstantProvider() {
  const reply = JSON.stringify({
    choices: [{ message: { role: "assistant", content: "Done." }, finish_reason: "stop" }],
  });
  const server = createServer((request, response) => {
    request
      .resume()
      .on("end", () => response.writeHead(200, { "content-type": "application/json" }).end(reply));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The first request of a run that has at least this many messages. */
const requestOf = (run: Run, messages: number) =>
  requestBody(
    run,
    run.messages.findIndex(({ role }, index) => role === "assistant" && index >= messages),
  );

export async function measureLatency(gateways: Gateways, allRuns: Run[]): Promise<Finding[]> {
  const runs = allRuns.filter(
    ({ messages }) => messages.findLastIndex(({ role }) => role === "assistant") >= MESSAGES,
  );
  if (runs.length === 0) throw new Error(`No run has a request of ${MESSAGES} messages.`);
  const headers = { "x-keepline-key": (await gateways.signUp()).key };
  for (const run of runs)
    await replayRun(run, { provider: gateways.provider, urlFor: () => gateways.first.url, headers });

  const direct = await startInstantProvider();
  async function send(url: string, body: string): Promise<void> {
    const response = await fetch(`${url}/v1/chat/completions`, { method: "POST", headers, body });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
  }

  const timed = await gateways.startInstance({ KEEPLINE_OPENAI_URL: `${direct}/v1` });
  const bodies = runs.map((run) => requestOf(run, MESSAGES));
  for (let repeat = 0; repeat < WARM_UPS; repeat++) for (const body of bodies) await send(timed.url, body);
  const times = [];
  for (const body of bodies) {
    const pairs = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      pairs.push({
        without: await timeMs(() => send(direct, body)),
        through: await timeMs(() => send(timed.url, body)),
      });
    }
    const without = median(pairs.map((pair) => pair.without));
    times.push({
      without,
      added: median(pairs.map(({ through }) => through)) - without,
      kilobytes: body.length / 1000,
    });
  }
  await timed.stop();

  const database = await countRoundTrips(gateways.databaseUrl);
  const counted = await gateways.startInstance({
    KEEPLINE_OPENAI_URL: `${direct}/v1`,
    DATABASE_URL: database.url,
  });
  // Work in the background can only add to a count, so each request's least is its own.
  async function roundTripsAt(messages: number): Promise<number> {
    const least = [];
    for (const body of runs.map((run) => requestOf(run, messages))) {
      const counts = [];
      for (let repeat = 0; repeat < WARM_UPS; repeat++)
        counts.push(await database.during(() => send(counted.url, body)));
      least.push(Math.min(...counts));
    }
    return Math.max(...least);
  }
  const [few, many] = [await roundTripsAt(FEW_MESSAGES), await roundTripsAt(MESSAGES)];
  await counted.stop();

  const added = median(times.map((time) => time.added));
  const slowest = times.reduce((worst, time) => (time.added > worst.added ? time : worst));
  return [
    {
      measure: `Added to a request of ${MESSAGES} messages with nothing new`,
      keepline:
        `${ms(added)} in the median of ${runs.length} runs (${whole(median(times.map(({ kilobytes }) => kilobytes)))} KB), ` +
        `${ms(slowest.added)} in the slowest (${whole(slowest.kilobytes)} KB)`,
      baseline: `${ms(median(times.map(({ without }) => without)))} straight to the provider`,
      target: "10 ms",
      met: added <= 10,
    },
    {
      measure: "Its database round trips",
      keepline: String(many),
      baseline: `${few} with ${FEW_MESSAGES} messages`,
      target: "no more",
      met: many <= few,
    },
  ];
}
