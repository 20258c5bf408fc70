import type { MockProvider, MockTurn } from "@keepline/testing";
import {
  anthropic,
  type JsonObject,
  openaiChat,
  openaiResponses,
  type ToolAnswer,
} from "../../messages/index.ts";

export const FORMATS = [anthropic, openaiChat, openaiResponses];

/** Talks to the mock provider in one format. A history that breaks the provider's rules rejects. */
export function mockAgent(provider: MockProvider, format: (typeof FORMATS)[number]) {
  const [url, field] = {
    anthropic: [`${provider.anthropicUrl}/v1/messages`, "messages"],
    "openai-chat": [`${provider.openaiUrl}/chat/completions`, "messages"],
    "openai-responses": [`${provider.openaiUrl}/responses`, "input"],
  }[format.name];

  async function send(
    messages: readonly unknown[],
    turn: MockTurn = { text: "Done." },
  ): Promise<JsonObject[]> {
    provider.script(turn);
    const response = await fetch(String(url), {
      method: "POST",
      headers: { authorization: "Bearer test", "content-type": "application/json" },
      body: JSON.stringify({ model: "test", max_tokens: 100, [String(field)]: messages }),
    });
    if (!response.ok) throw new Error(await response.text());
    return format.replyMessages(await response.json());
  }

  /** The messages that one reply and the answers to its calls add. */
  async function step(messages: readonly unknown[], turn: MockTurn, outputs: ToolAnswer["content"][]) {
    const reply = await send(messages, turn);
    const calls = reply.flatMap((message) => format.readMessage(message).calls);
    return [
      ...reply,
      ...format.resultMessages(calls.map(({ id }, index) => ({ callId: id, content: outputs[index] ?? "" }))),
    ];
  }

  return { send, step };
}
