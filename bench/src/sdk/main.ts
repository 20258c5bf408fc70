// What the SDK's own work adds to a call. The API is a function that answers at once, so no network time counts.
import { shrink } from "@keepline/core";
import { createRef } from "@keepline/core/protocol";
import { Keepline } from "@keepline/sdk";
import { createToolbox } from "@keepline/sdk/openai-chat";
import { sampleOutput } from "@keepline/testing";
import type { JSONValue } from "ai";
import type OpenAI from "openai";
import { median, timeMs } from "../load/finding.ts";
import { aiSdkRequest } from "./ai-sdk-request.ts";

const ROUNDS = 200;
const intent = "why did the build fail?";

type Work = (round: number) => Promise<unknown>;

/** The CPU time counts every thread, and unlike the clock it holds on a busy machine. The first rounds warm up. */
async function measure(work: Work): Promise<{ ms: number; cpuMs: number }> {
  for (let round = 0; round < ROUNDS; round++) await work(-1 - round);
  const times: number[] = [];
  const before = process.cpuUsage();
  for (let round = 0; round < ROUNDS; round++) times.push(await timeMs(() => work(round)));
  const { user, system } = process.cpuUsage(before);
  return { ms: median(times), cpuMs: (user + system) / 1000 / ROUNDS };
}

async function compare(keepline: Work, baseline: Work) {
  const [own, bare] = [await measure(keepline), await measure(baseline)];
  const rounded = (value: number) => Number(value.toPrecision(2));
  return {
    "median ms": rounded(own.ms),
    "CPU ms": rounded(own.cpuMs),
    "baseline CPU ms": rounded(bare.cpuMs),
    ratio: rounded(own.cpuMs / bare.cpuMs),
  };
}

/** A client whose API knows one answer, and the least that any client would do for it. */
async function setUp(output: unknown) {
  const text = typeof output === "string" ? output : JSON.stringify(output);
  const answer = JSON.stringify(await shrink({ ref: createRef(), output: text, intent, scorer: "fast" }));
  const fetch = async (_url: unknown, _init?: RequestInit) => new Response(answer);
  const bareFetch = async () => (await fetch("", { body: JSON.stringify({ intent, output }) })).json();
  return { keepline: new Keepline({ apiKey: "key", fetch }), bareFetch };
}

async function timeShrink(output: unknown, callId = (round: number) => `call_${round}`) {
  const { keepline, bareFetch } = await setUp(output);
  const call = { conversationId: "chat", tool: "read", args: { name: "ci" }, intent, output };
  return compare((round) => keepline.shrink({ ...call, callId: callId(round) }), bareFetch);
}

async function timeToolbox(output: string, turns: number) {
  const { keepline, bareFetch } = await setUp(output);
  const toolbox = createToolbox(keepline, [
    { type: "function", function: { name: "read" }, run: () => output },
  ]);
  const reply = (id: string): OpenAI.ChatCompletionMessage => ({
    role: "assistant",
    content: "I will read the log.",
    refusal: null,
    tool_calls: [{ id, type: "function", function: { name: "read", arguments: "{}" } }],
  });
  const history = Array.from({ length: turns }, (_, turn): OpenAI.ChatCompletionMessageParam[] => [
    { role: "user", content: intent },
    reply(`old_${turn}`),
    { role: "tool", tool_call_id: `old_${turn}`, content: output.slice(0, 4000) },
  ]).flat();
  const response = (round: number) =>
    ({ choices: [{ message: reply(`call_${round}`) }] }) as OpenAI.ChatCompletion;
  return compare((round) => toolbox.run(response(round), history), bareFetch);
}

async function timeAiSdk(output: JSONValue, turns: number) {
  const { adapted, bare } = await aiSdkRequest((await setUp(output)).keepline, output, turns);
  return compare(adapted, bare);
}

const orders = JSON.parse(sampleOutput("json", 40_000));
const log = sampleOutput("log", 40_000);
console.log("The time of a call, all of it the SDK's own. Target: under 1 ms at the usual size of 40 KB.");
console.log("The baseline only writes the request as JSON and reads the answer.");
console.table({
  "200 bytes, passed in the process": await timeShrink(log.slice(0, 200)),
  "40 KB of text": await timeShrink(log),
  "40 KB as a JSON value": await timeShrink(orders),
  "40 KB, replayed": await timeShrink(log, () => "call_0"),
  "400 KB of text": await timeShrink(sampleOutput("log", 400_000)),
  "toolbox, 40 KB after 20 turns": await timeToolbox(log, 20),
  "toolbox, 40 KB after 200 turns": await timeToolbox(log, 200),
  "AI SDK, a later step with 20 such JSON results": await timeAiSdk(orders, 20),
});
