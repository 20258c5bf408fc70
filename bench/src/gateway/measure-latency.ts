import { type Finding, median, ms, whole } from "../load/finding.ts";
import { countRoundTrips } from "./count-round-trips.ts";
import { type Run, requestBody } from "./load-runs.ts";
import type { Gateways } from "./start-gateways.ts";
import { post, startInstantProvider, timeAdded } from "./start-instant-provider.ts";

const MESSAGES = 100;
const FEW_MESSAGES = 10;
const TARGET_MS = 10;
const REPEATS = 80;
const COUNTS = 10;

/** The length of a run's first request that has at least this many messages. */
const lengthAt = (run: Run, messages: number) =>
  run.messages.findIndex(({ role }, index) => role === "assistant" && index >= messages);

/** A run's first messages ten times over, each time with call ids of its own, and one more reply. */
function tenTimes(run: Run): Run {
  const length = lengthAt(run, MESSAGES);
  const part = JSON.stringify(run.messages.slice(0, length));
  const parts = Array.from({ length: 10 }, (_, copy): Run["messages"] =>
    JSON.parse(part, (key, value) => (key === "id" || key === "tool_call_id" ? `${value}_${copy}` : value)),
  );
  return { ...run, messages: [...parts.flat(), ...run.messages.slice(length, length + 1)] };
}

export async function measureLatency(gateways: Gateways, allRuns: Run[]): Promise<Finding[]> {
  const sizeOf = (run: Run) => requestBody(run, lengthAt(run, MESSAGES)).length;
  const runs = allRuns.filter((run) => lengthAt(run, MESSAGES) > 0).sort((a, b) => sizeOf(a) - sizeOf(b));
  const usual = runs[runs.length >> 1];
  if (!usual) throw new Error(`No run has a request of ${MESSAGES} messages.`);
  const key = { "x-keepline-key": (await gateways.signUp()).key, "x-keepline-scorer": "fast" };
  const provider = await startInstantProvider();
  const gateway = await gateways.startInstance(provider.settings);
  const send = (url: string, body: string, headers = {}) =>
    post(`${url}/v1/chat/completions`, { ...key, ...headers }, body);

  /** Sends a run's requests up to this one, so that it holds nothing new, and then times it. */
  async function time(run: Run, messages: number, headers = {}) {
    const length = lengthAt(run, messages);
    for (const [index, { role }] of run.messages.slice(0, length).entries())
      if (role === "assistant") await send(gateway.url, requestBody(run, index));
    const body = requestBody(run, length);
    const setting = { provider: provider.url, gateway: gateway.url, repeats: REPEATS };
    const times = await timeAdded((url) => send(url, body, headers), setting);
    return { ...times, kilobytes: Buffer.byteLength(body) / 1000 };
  }

  const recorded: Awaited<ReturnType<typeof time>>[] = [];
  for (const run of runs) recorded.push(await time(run, MESSAGES));
  const middle = (field: keyof (typeof recorded)[number]) => median(recorded.map((times) => times[field]));
  const long = tenTimes(usual);
  const rows = [
    [
      `the median of ${runs.length} runs, ${MESSAGES} messages`,
      { without: middle("without"), added: middle("added"), kilobytes: middle("kilobytes") },
      TARGET_MS,
    ],
    ["the slowest of those", recorded.reduce((a, b) => (b.added > a.added ? b : a)), TARGET_MS],
    ["ten times the median run", await time(long, long.messages.length - 1), TARGET_MS * 10],
    [
      "the median run, under its compaction budget",
      await time(usual, MESSAGES, compactAt(100_000)),
      TARGET_MS,
    ],
    [
      "ten times that run, compacted",
      await time(long, long.messages.length - 1, compactAt(100_000)),
      TARGET_MS * 10,
    ],
  ] as const;
  const peak = await gateways.readPeakMemory(gateway);
  await gateway.stop();

  const database = await countRoundTrips(gateways.databaseUrl);
  const counted = await gateways.startInstance({ ...provider.settings, DATABASE_URL: database.url });
  // Work in the background can only add to a count, so each request's least is its own.
  async function roundTripsAt(messages: number): Promise<number> {
    const least = [];
    for (const body of runs.map((run) => requestBody(run, lengthAt(run, messages)))) {
      const counts = [];
      for (let count = 0; count < COUNTS; count++)
        counts.push(await database.during(() => send(counted.url, body)));
      least.push(Math.min(...counts));
    }
    return Math.max(...least);
  }
  const [few, many] = [await roundTripsAt(FEW_MESSAGES), await roundTripsAt(MESSAGES)];
  await counted.stop();

  return [
    ...rows.map(([name, { added, without, kilobytes }, targetMs]) => ({
      measure: `Added to a request with nothing new: ${name}`,
      keepline: `${ms(added)} at ${whole(kilobytes)} KB`,
      baseline: `${ms(without)} straight to the provider`,
      target: ms(targetMs),
      met: added <= targetMs,
    })),
    peak,
    {
      measure: `Database round trips with ${MESSAGES} messages`,
      keepline: String(many),
      baseline: `${few} with ${FEW_MESSAGES} messages`,
      target: "no more",
      met: many <= few,
    },
  ];
}

const compactAt = (tokens: number) => ({ "x-keepline-compact": String(tokens) });
