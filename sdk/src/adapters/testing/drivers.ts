import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import type { MockProvider } from "@keepline/testing";
import { ChatAnthropic } from "@langchain/anthropic";
import { mapChatMessagesToStoredMessages, mapStoredMessagesToChatMessages } from "@langchain/core/messages";
import { Agent, tool as agentTool, Runner } from "@openai/agents-core";
import { OpenAIProvider } from "@openai/agents-openai";
import { convertToModelMessages, generateText, readUIMessageStream, stepCountIs, streamText, tool } from "ai";
import { createAgent, tool as langchainTool } from "langchain";
import OpenAI from "openai";
import { z } from "zod";
import type { KeeplineClient } from "../../index.ts";
import type { AdapterOptions } from "../adapter.ts";
import * as ai from "../ai/index.ts";
import * as anthropic from "../anthropic.ts";
import { keeplineMiddleware, withIntent } from "../langchain/index.ts";
import * as agents from "../openai-agents/index.ts";
import * as chat from "../openai-chat.ts";
import * as responses from "../openai-responses.ts";

export interface Turn {
  keepline: KeeplineClient;
  provider: Pick<MockProvider, "anthropicUrl" | "openaiUrl">;
  /** The application's one tool, `read_log`. */
  run(args: { name: string }): unknown;
  /** What the application saved after the turn before. */
  saved: never[];
  prompt: string;
  options: AdapterOptions;
  /** The AI SDK takes a call of a provider's own tool for an error unless the tool is listed. */
  searchesWeb?: boolean;
}

/** An application built on one framework's real package. */
export interface Driver {
  /** Runs one user turn to its end, and returns what the application saves. */
  turn(turn: Turn): Promise<unknown[]>;
  /** A text and a PNG as one tool result. */
  withImage?(text: string, base64: string): unknown;
}

const [name, description, model, apiKey] = ["read_log", "Reads a log.", "mock-model", "test"];
const schema = z.object({ name: z.string() });
const parameters = {
  type: "object" as const,
  properties: { name: { type: "string" } },
  required: ["name"],
  additionalProperties: false,
};
const openai = ({ openaiUrl }: Turn["provider"]) => new OpenAI({ baseURL: openaiUrl, apiKey });
const anthropicBlocks = (text: string, data: string) => [
  { type: "image", source: { type: "base64", media_type: "image/png", data } },
  { type: "text", text },
];

function aiSettings({ keepline, provider, run, options, searchesWeb }: Turn) {
  const read = tool({
    description,
    inputSchema: schema.strict(),
    execute: async (args) => run(args),
    toModelOutput: ({ output }) => {
      if (Array.isArray(output)) return { type: "content", value: output };
      return typeof output === "string"
        ? { type: "text", value: output }
        : { type: "json", value: output as never };
    },
  });
  const claude = createAnthropic({ baseURL: `${provider.anthropicUrl}/v1`, apiKey });
  const tools = { [name]: read, ...(searchesWeb && { web_search: claude.tools.webSearch_20250305() }) };
  return {
    ...ai.withKeepline(keepline, { model: claude(model), tools, ...options }),
    maxOutputTokens: 1000,
    stopWhen: stepCountIs(9),
  };
}
const aiBlocks = (text: string, data: string) => [
  { type: "image-data", mediaType: "image/png", data },
  { type: "text", text },
];

/** `streamed` also gives the agent its model as an object, and not by name. */
function agentsDriver({ streamed }: { streamed: boolean }): Driver {
  return {
    withImage: (text, data) => [
      { type: "image", image: `data:image/png;base64,${data}` },
      { type: "text", text },
    ],
    async turn({ keepline, provider, run, saved, prompt, options }) {
      const read = agentTool({
        name,
        description,
        parameters: schema.strict(),
        execute: (args) => run(args),
        // By default the framework hides a tool's error from the model.
        errorFunction: (_context, error) => String(error),
      });
      const modelProvider = new OpenAIProvider({ openAIClient: openai(provider) });
      const own = new Agent({
        name: "triage",
        model: streamed ? await modelProvider.getModel(model) : model,
        tools: [read],
      });
      const agent = agents.withKeepline(keepline, own, streamed ? { ...options, model } : options);
      const runner = new Runner({ modelProvider, tracingDisabled: true });
      const input = [...saved, { role: "user" as const, content: prompt }];
      if (!streamed) return (await runner.run(agent, input)).history;

      const result = await runner.run(agent, input, { stream: true });
      await result.completed;
      return result.history;
    },
  };
}

export const DRIVERS: Record<string, Driver> = {
  "Anthropic Messages": {
    withImage: anthropicBlocks,
    async turn({ keepline, provider, run, saved, prompt, options }) {
      const client = new Anthropic({ baseURL: provider.anthropicUrl, apiKey });
      const toolbox = anthropic.createToolbox(
        keepline,
        [{ name, description, input_schema: parameters, strict: true, run }],
        options,
      );
      const messages: Anthropic.MessageParam[] = [...saved, { role: "user", content: prompt }];
      for (;;) {
        const response = await client.messages.create({
          model,
          max_tokens: 1000,
          messages,
          tools: toolbox.definitions,
        });
        const results = await toolbox.run(response, messages);
        messages.push({ role: "assistant", content: response.content }, ...results);
        if (results.length === 0) return messages;
      }
    },
  },

  "OpenAI Chat Completions": {
    async turn({ keepline, provider, run, saved, prompt, options }) {
      const toolbox = chat.createToolbox(
        keepline,
        [{ type: "function", function: { name, description, parameters, strict: true }, run }],
        options,
      );
      const messages: OpenAI.ChatCompletionMessageParam[] = [...saved, { role: "user", content: prompt }];
      for (;;) {
        const response = await openai(provider).chat.completions.create({
          model,
          messages,
          tools: toolbox.definitions,
        });
        messages.push(...response.choices.map(({ message }) => message));
        const results = await toolbox.run(response, messages);
        messages.push(...results);
        if (results.length === 0) return messages;
      }
    },
  },

  "OpenAI Responses": {
    withImage: (text, data) => [
      { type: "input_image", image_url: `data:image/png;base64,${data}` },
      { type: "input_text", text },
    ],
    async turn({ keepline, provider, run, saved, prompt, options }) {
      const toolbox = responses.createToolbox(
        keepline,
        [{ type: "function", name, description, parameters, strict: true, run }],
        options,
      );
      const input: OpenAI.Responses.ResponseInput = [...saved, { role: "user", content: prompt }];
      for (;;) {
        const response = await openai(provider).responses.create({
          model,
          input,
          tools: toolbox.definitions,
        });
        const results = await toolbox.run(response, input);
        input.push(...(response.output as OpenAI.Responses.ResponseInput), ...results);
        if (results.length === 0) return input;
      }
    },
  },

  "AI SDK generateText": {
    withImage: aiBlocks,
    async turn(turn) {
      const messages = [...turn.saved, { role: "user" as const, content: turn.prompt }];
      return [...messages, ...(await generateText({ ...aiSettings(turn), messages })).response.messages];
    },
  },

  "AI SDK streamText with UI messages": {
    withImage: aiBlocks,
    async turn(turn) {
      const settings = aiSettings(turn);
      const history = [
        ...turn.saved,
        { role: "user" as const, parts: [{ type: "text" as const, text: turn.prompt }] },
      ];
      const result = streamText({ ...settings, messages: await convertToModelMessages(history, settings) });
      let reply: unknown;
      for await (reply of readUIMessageStream({
        stream: result.toUIMessageStream(),
        terminateOnError: true,
      }));
      return [...history, reply];
    },
  },

  LangChain: {
    withImage: anthropicBlocks,
    async turn({ keepline, provider, run, saved, prompt, options }) {
      const tools = [langchainTool((args) => run(args), { name, description, schema: schema.strict() })];
      const agent = createAgent({
        model: new ChatAnthropic({ model, apiKey, anthropicApiUrl: provider.anthropicUrl, maxTokens: 1000 }),
        tools: options.intentArgument ? withIntent(tools) : tools,
        middleware: [keeplineMiddleware(keepline, options)],
      });
      const { messages } = await agent.invoke({
        messages: [...mapStoredMessagesToChatMessages(saved), { role: "user", content: prompt }],
      });
      return mapChatMessagesToStoredMessages(messages);
    },
  },

  "OpenAI Agents": agentsDriver({ streamed: false }),
  "OpenAI Agents, streamed": agentsDriver({ streamed: true }),
};
