import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { z } from "zod";

const call = z.looseObject({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: z.string() }),
});
const message = z.looseObject({
  role: z.string(),
  content: z.string().nullish(),
  tool_calls: z.array(call).optional(),
});
const run = z.object({ id: z.string(), messages: z.array(message) });

/** A whole agent run in OpenAI's Chat format. */
export type Run = z.infer<typeof run>;

export function loadRuns(file: string): Run[] {
  const bytes = readFileSync(file);
  const lines = new TextDecoder().decode(file.endsWith(".gz") ? gunzipSync(bytes) : bytes).split("\n");
  return lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      return run.parse(JSON.parse(line));
    } catch {
      throw new Error(`Line ${index + 1} of ${file} is not a conversation: expected {id, messages}.`);
    }
  });
}

/** The request that the agent sent with this many messages. Runs do not record their tools, so those have only names. */
export function requestBody({ messages }: Run, length: number): string {
  const names = new Set(
    messages.flatMap(({ tool_calls = [] }) => tool_calls.map((call) => call.function.name)),
  );
  const tools = Array.from(names, (name) => ({ type: "function", function: { name } }));
  return JSON.stringify({ model: "gpt-5", tools, messages: messages.slice(0, length) });
}
