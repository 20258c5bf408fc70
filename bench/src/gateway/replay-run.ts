import { refOfView } from "@keepline/core/protocol";
import type { MockProvider, MockTurn, RecordedRequest } from "@keepline/testing";
import { type Run, requestBody } from "./load-runs.ts";

export interface Replay {
  provider: MockProvider;
  /** Where the request with this number goes. */
  urlFor(request: number): string | Promise<string>;
  headers?: Record<string, string>;
  /** Asked once for each trimmed result. Where it says yes, the model expands that result before it goes on. */
  isMiss?(): boolean;
}

/** Spreads misses evenly over the trimmed results. */
export function missesAt(rate: number): () => boolean {
  let results = 0;
  return () => Math.round(results * rate) < Math.round(++results * rate);
}

/** Sends a run request by request while the provider plays the model's part, and gives all that the provider got. */
export async function replayRun(
  run: Run,
  { provider, urlFor, headers, isMiss }: Replay,
): Promise<RecordedRequest[]> {
  provider.reset();
  const task = run.messages.find(({ role }) => role === "user")?.content?.slice(0, 300);
  const read = new Set<string>();
  let sent = 0;

  for (const [index, { role, content, tool_calls = [] }] of run.messages.entries()) {
    if (role !== "assistant") continue;
    const calls = tool_calls.map(({ id, function: { name, arguments: args } }) => ({ id, name, args }));
    const recorded: MockTurn = { text: content ?? undefined, calls };
    provider.script(({ results }) => {
      const refs = results.flatMap(({ text }) => refOfView(text) ?? []).filter((ref) => !read.has(ref));
      for (const ref of refs) read.add(ref);
      const missed = refs.filter(() => isMiss?.());
      if (missed.length === 0) return recorded;
      provider.script(recorded);
      // What the model goes on to say and do is the best guess at what it was looking for.
      const question = [content, ...calls.map(({ args }) => args)].join(" ").trim().slice(0, 300) || task;
      return { calls: missed.map((ref) => ({ name: "expand", args: { ref, question } })) };
    });

    const response = await fetch(`${await urlFor(sent++)}/v1/chat/completions`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: requestBody(run, index),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Message ${index} of ${run.id} got ${response.status}: ${text}`);
  }
  return provider.requests;
}
