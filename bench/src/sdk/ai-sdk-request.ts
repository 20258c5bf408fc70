import type { KeeplineClient } from "@keepline/sdk";
import { withKeepline } from "@keepline/sdk/ai";
import type { JSONValue } from "ai";
import { MockLanguageModelV3 } from "ai/test";

type Prompt = Parameters<MockLanguageModelV3["doGenerate"]>[0]["prompt"];

const count = { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0, text: 1, reasoning: 0 };

/**
 * One request of a chat whose every turn had this result, with and without the adapter.
 * The model only writes the request's body, as any provider must.
 */
export async function aiSdkRequest(keepline: KeeplineClient, value: JSONValue, turns: number) {
  const bare = new MockLanguageModelV3({
    async doGenerate({ prompt }) {
      bare.doGenerateCalls.length = 0;
      return {
        request: { body: JSON.stringify(prompt) },
        content: [{ type: "text", text: "Done." }],
        finishReason: { unified: "stop", raw: "stop" },
        usage: { inputTokens: count, outputTokens: count },
        warnings: [],
      };
    },
  });
  const { model } = withKeepline(keepline, { model: bare, tools: {} });
  const tools = [{ type: "function" as const, name: "expand", inputSchema: {} }];
  const prompt: Prompt = [];
  for (let turn = 0; turn < turns; turn++) {
    const call = { toolCallId: `call_${turn}`, toolName: "read" };
    prompt.push(
      { role: "user", content: [{ type: "text", text: "Which orders are late?" }] },
      { role: "assistant", content: [{ type: "tool-call", ...call, input: {} }] },
      {
        role: "tool",
        content: [{ type: "tool-result", ...call, output: { type: "json", value: structuredClone(value) } }],
      },
    );
    const [reply] = (await model.doGenerate({ prompt, tools })).content;
    prompt.push({
      role: "assistant",
      content: [{ type: "text", text: "Done.", providerOptions: reply?.providerMetadata }],
    });
  }
  return {
    adapted: async () => model.doGenerate({ prompt, tools }),
    bare: async () => bare.doGenerate({ prompt, tools }),
  };
}
