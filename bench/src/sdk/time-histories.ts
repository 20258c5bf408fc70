import { memoryStore } from "@keepline/sdk";
import { compact } from "@keepline/sdk/compact";
import { offload } from "@keepline/sdk/offload";
import { SAMPLE_FORMATS, sampleOutput } from "@keepline/testing";
import { compare } from "./compare.ts";
import { INTENT } from "./instant-client.ts";

const RESULT_CHARS = 4000;

function historyOf(turns: number): object[] {
  const turn = (index: number) => [
    {
      role: "assistant",
      content: `Part ${index} may hold the cause, so I will read it.`,
      tool_calls: [
        { id: `call_${index}`, function: { name: "read", arguments: `{"path":"part-${index}"}` } },
      ],
    },
    {
      role: "tool",
      tool_call_id: `call_${index}`,
      content: sampleOutput(SAMPLE_FORMATS[index % SAMPLE_FORMATS.length] ?? "log", RESULT_CHARS, index),
    },
  ];
  return [
    { role: "user", content: INTENT },
    ...Array.from({ length: turns }, (_, index) => turn(index)).flat(),
  ];
}

/** Offloading and compaction of a history with results in all formats, beside writing that history as JSON. */
export async function timeHistories(turns: number) {
  const messages = historyOf(turns);
  const beside = (work: () => unknown) => compare(work, () => JSON.stringify(messages));
  return {
    [`offload, ${turns} turns`]: await beside(() =>
      offload(messages, { store: memoryStore(), boundary: "entire-conversation" }),
    ),
    [`compact, ${turns} turns that fit`]: await beside(() => compact(messages, { budget: 10_000_000 })),
    [`compact, ${turns} turns over the budget`]: await beside(() =>
      compact(messages, { budget: 20_000, store: memoryStore() }),
    ),
  };
}
