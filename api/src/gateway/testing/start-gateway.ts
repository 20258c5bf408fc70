import { REF_PATTERN } from "@keepline/core/protocol";
import {
  failedBuildLog,
  type MockTurn,
  type ProviderApi,
  type RecordedRequest,
  startMockProvider,
} from "@keepline/testing";
import type { Environment } from "../../config.ts";
import { createId } from "../../ids.ts";
import { startTestServer } from "../../testing/index.ts";
import { type Heard, type Json, SPEAKERS } from "./speakers.ts";

export const LOG = failedBuildLog();

export const callRead = (turn: MockTurn = {}): MockTurn => ({
  text: "Let me read the log.",
  calls: [{ name: "read", args: { path: "build.log" } }],
  ...turn,
});

/** A turn that expands the first view, with any other calls after that one. */
export const callExpand =
  ({ calls = [], ...turn }: MockTurn = {}, query: object = { lines: "20-22" }) =>
  (request: RecordedRequest): MockTurn => {
    const ref = REF_PATTERN.exec(JSON.stringify(request.prompt.messages))?.[0];
    return { ...turn, calls: [{ name: "expand", args: { ref, ...query } }, ...calls] };
  };

export interface AgentOptions {
  stream?: boolean;
  key?: string;
  headers?: Record<string, string>;
  fields?: Json;
}

/** A real server in front of the mock provider. */
export async function startGateway(env: Environment = {}) {
  const provider = await startMockProvider();
  const server = await startTestServer({
    env: {
      KEEPLINE_OPENAI_URL: provider.openaiUrl,
      KEEPLINE_ANTHROPIC_URL: provider.anthropicUrl,
      KEEPLINE_REQUESTS_PER_MINUTE: "100000",
      // So that a busy machine passes no result whole.
      KEEPLINE_GATEWAY_TIMEOUT_MS: "60000",
      ...env,
    },
  });
  const tenant = await server.signUp();

  /** An application that keeps its own history. Each has its own name, so that no budget loosens across tests. */
  function agent(api: ProviderApi, { stream = false, key = tenant.key, headers, fields }: AgentOptions = {}) {
    const speaker = SPEAKERS[api];
    const name = createId("agent");
    const self = {
      name,
      to: {
        url: server.url,
        headers: { "x-keepline-key": key, "x-keepline-agent": name, ...headers } as Record<string, string>,
      },
      fields: { tools: [speaker.tool("read")], ...fields },
      history: [{ role: "user", content: `Why did the build fail? (${name})` }] as Json[],
      heard: undefined as Heard | undefined,
      /** Sends the history and appends the reply. */
      async send(onText = stream ? () => {} : undefined): Promise<Heard> {
        self.heard = await speaker.send(self.to, self.history, self.fields, onText);
        self.history.push(...self.heard.messages);
        return self.heard;
      },
      /** Answers the last reply's calls. */
      answer(...contents: Json[]): void {
        const results = (self.heard?.calls ?? []).map(({ id }, index) => ({ id, content: contents[index] }));
        self.history.push(...speaker.results(results));
      },
      say: (content: string) => void self.history.push({ role: "user", content }),
      /** Has the model call a tool, and leaves its result to be sent next. */
      async read(content: Json = LOG, turn?: MockTurn): Promise<void> {
        provider.script(callRead(turn));
        await self.send();
        self.answer(content);
      },
    };
    return self;
  }

  return {
    provider,
    server,
    tenant,
    agent,
    /** The results as the model last saw them. */
    seen: () => provider.requests.at(-1)?.results.map(({ text }) => text) ?? [],
    figures: async (agentName: string, of = tenant) =>
      (await of.dashboard("GET", `/api/savings?agent=${agentName}`)).body.current,
    async close(): Promise<void> {
      await server.close();
      await provider.close();
    },
  };
}
