import Anthropic from "@anthropic-ai/sdk";
import type { ProviderApi } from "@keepline/testing";
import OpenAI from "openai";

// biome-ignore lint/suspicious/noExplicitAny: tests send what the vendors' types would not allow.
export type Json = any;

export interface Heard {
  /** As the vendor's client gave it. */
  response: Json;
  /** What an application appends to its history. */
  messages: Json[];
  text: string;
  calls: { id: string; name: string }[];
  stop: string;
  outputTokens: number;
  inputTokens: number;
}

/** How an application uses one API through the vendor's own client. */
export interface Speaker {
  path: string;
  tool(name: string, properties?: object): Json;
  results(results: { id: string; content: Json }[]): Json[];
  /** With `onText`, the reply is streamed. */
  send(to: Connection, messages: Json[], fields: Json, onText?: (text: string) => void): Promise<Heard>;
}

export interface Connection {
  url: string;
  headers: Record<string, string>;
  signal?: AbortSignal;
}

export const PROVIDER_KEY = "provider-key-for-tests";

const options = (baseURL: string, { headers }: Connection) => ({
  baseURL,
  apiKey: PROVIDER_KEY,
  defaultHeaders: headers,
  maxRetries: 0,
});
export const anthropicClient = (to: Connection) => new Anthropic(options(to.url, to));
export const openaiClient = (to: Connection) => new OpenAI(options(`${to.url}/v1`, to));

const schema = (properties: object = { path: { type: "string" } }) => ({ type: "object", properties });

export const SPEAKERS: Record<ProviderApi, Speaker> = {
  anthropic: {
    path: "/v1/messages",
    tool: (name, properties) => ({ name, input_schema: schema(properties) }),
    results: (results) => [
      {
        role: "user",
        content: results.map(({ id, content }) => ({ type: "tool_result", tool_use_id: id, content })),
      },
    ],
    async send(to, messages, fields, onText) {
      const body = {
        model: "claude-sonnet-4-5",
        max_tokens: 1000,
        cache_control: { type: "ephemeral" },
        messages,
        ...fields,
      };
      const client = anthropicClient(to).messages;
      const response = await (onText
        ? client.stream(body, { signal: to.signal }).on("text", onText).finalMessage()
        : client.create(body, { signal: to.signal }));
      const { content, usage } = response;
      return {
        response,
        messages: [{ role: "assistant", content }],
        text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
        calls: content.filter((block) => block.type === "tool_use"),
        stop: String(response.stop_reason),
        outputTokens: usage.output_tokens,
        inputTokens:
          usage.input_tokens +
          (usage.cache_read_input_tokens ?? 0) +
          (usage.cache_creation_input_tokens ?? 0),
      };
    },
  },

  "openai-chat": {
    path: "/v1/chat/completions",
    tool: (name, properties) => ({ type: "function", function: { name, parameters: schema(properties) } }),
    results: (results) => results.map(({ id, content }) => ({ role: "tool", tool_call_id: id, content })),
    async send(to, messages, fields, onText) {
      const body = { model: "gpt-5", messages, ...fields };
      const client = openaiClient(to).chat.completions;
      const response: Json = await (onText
        ? client
            .stream({ stream_options: { include_usage: true }, ...body }, { signal: to.signal })
            .on("content", onText)
            .finalChatCompletion()
        : client.create(body, { signal: to.signal }));
      const [{ message, finish_reason }] = response.choices;
      return {
        response,
        messages: [message],
        text: message.content ?? "",
        calls: (message.tool_calls ?? []).map((call: Json) => ({ id: call.id, name: call.function.name })),
        stop: finish_reason,
        outputTokens: response.usage?.completion_tokens,
        inputTokens: response.usage?.prompt_tokens,
      };
    },
  },

  "openai-responses": {
    path: "/v1/responses",
    tool: (name, properties) => ({ type: "function", name, parameters: schema(properties), strict: false }),
    results: (results) =>
      results.map(({ id, content }) => ({ type: "function_call_output", call_id: id, output: content })),
    async send(to, input, fields, onText) {
      const body = { model: "gpt-5", input, ...fields };
      const client = openaiClient(to).responses;
      const response: Json = await (onText
        ? client
            .stream(body, { signal: to.signal })
            .on("response.output_text.delta", ({ delta }) => onText(delta))
            .finalResponse()
        : client.create(body, { signal: to.signal }));
      const output: Json[] = response.output;
      return {
        response,
        messages: output,
        text: output
          .flatMap(({ content }) => content ?? [])
          .map(({ text }) => text)
          .join(""),
        calls: output
          .filter(({ type }) => type === "function_call")
          .map(({ call_id, name }) => ({ id: call_id, name })),
        stop: response.status,
        outputTokens: response.usage.output_tokens,
        inputTokens: response.usage.input_tokens,
      };
    },
  },
};

export const APIS = Object.keys(SPEAKERS) as ProviderApi[];
