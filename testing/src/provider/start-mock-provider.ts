import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { anthropicDialect } from "./anthropic-dialect.ts";
import { chatDialect } from "./chat-dialect.ts";
import {
  type Dialect,
  type Json,
  type MockTurn,
  type MockUsage,
  type ProviderApi,
  Refusal,
  type StreamEvent,
} from "./dialect.ts";
import { createMockModel, type MockModelOptions, type ModelReading } from "./mock-model.ts";
import { responsesDialect } from "./responses-dialect.ts";

export interface RecordedRequest extends ModelReading {
  api: ProviderApi;
  url: string;
  headers: IncomingHttpHeaders;
  raw: string;
  body: Json;
  usage?: MockUsage;
  /** The caller hung up before the reply's end. */
  aborted: boolean;
}

export type ScriptedTurn = MockTurn | ((request: RecordedRequest) => MockTurn);

export interface MockProvider {
  /** The base URLs, as each vendor's client writes them. */
  anthropicUrl: string;
  openaiUrl: string;
  /** The model requests that kept the rules. */
  requests: RecordedRequest[];
  /** Why each of the others got a 400. */
  refusals: string[];
  /** Requests for models and token counts. */
  sideRequests: Pick<RecordedRequest, "url" | "headers" | "raw">[];
  /** Queues the next replies. With none left, the model says "Done." */
  script(...turns: ScriptedTurn[]): void;
  /** Forgets requests, script, cache and conversations. */
  reset(options?: MockModelOptions): void;
  close(): Promise<void>;
}

const DIALECTS: Record<string, Dialect> = {
  "/v1/messages": anthropicDialect,
  "/v1/chat/completions": chatDialect,
  "/v1/responses": responsesDialect,
};

function send(response: ServerResponse, status: number, body: string | Uint8Array, headers = {}): void {
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(body);
}

async function stream(response: ServerResponse, events: StreamEvent[], turn: MockTurn, dialect: Dialect) {
  const write = ({ event, data }: StreamEvent) =>
    response.write(`${event ? `event: ${event}\n` : ""}data: ${data}\n\n`);
  const pauseAfter =
    Math.max(
      0,
      events.findIndex(({ isText }) => isText),
    ) + 1;
  response.writeHead(200, { "content-type": "text/event-stream" });
  events.slice(0, pauseAfter).forEach(write);
  await turn.hold;
  if (turn.streamError === undefined) events.slice(pauseAfter).forEach(write);
  else
    write({
      event: events[0]?.event && "error",
      data: JSON.stringify({ type: "error", ...dialect.errorBody(turn.streamError) }),
    });
  response.end();
}

/** Starts a stand-in for Anthropic and OpenAI on loopback that says what it is told to and enforces their rules. */
export async function startMockProvider(options: MockModelOptions = {}): Promise<MockProvider> {
  let model = createMockModel(options);
  let turns: ScriptedTurn[] = [];

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = "", headers } = request;
    const raw = await readText(request);
    const [path = ""] = url.split("?");
    const dialect = DIALECTS[path.replace(/\/(count_tokens|input_tokens)$/, "")];
    response.setHeader("x-request-id", `req_mock_${provider.requests.length}`);
    if (!(path in DIALECTS)) provider.sideRequests.push({ url, headers, raw });
    if (!dialect)
      return send(
        response,
        200,
        JSON.stringify({ object: "list", data: [{ id: "mock-model" }], has_more: false }),
      );

    try {
      const body = JSON.parse(raw);
      const { reading, answer, promptTokens } = model(dialect, body);
      if (!(path in DIALECTS)) return send(response, 200, JSON.stringify({ input_tokens: promptTokens }));

      const recorded: RecordedRequest = {
        ...reading,
        api: dialect.api,
        url,
        headers,
        raw,
        body,
        aborted: false,
      };
      provider.requests.push(recorded);
      response.on("close", () => {
        recorded.aborted = !response.writableEnded;
      });
      const next = turns.shift() ?? { text: "Done." };
      const turn = typeof next === "function" ? next(recorded) : next;
      if (turn.error) return send(response, turn.error.status, turn.error.body, turn.error.headers);

      const { json, events, usage } = answer(turn);
      recorded.usage = usage;
      if (body.stream) return await stream(response, events, turn, dialect);
      await turn.hold;
      send(response, 200, json);
    } catch (error) {
      const message = error instanceof Refusal ? error.message : String(error);
      provider.refusals.push(message);
      send(response, 400, JSON.stringify(dialect.errorBody(message)));
    }
  }

  const server = createServer(
    (request, response) => void handle(request, response).catch(() => response.destroy()),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const provider: MockProvider = {
    anthropicUrl: url,
    openaiUrl: `${url}/v1`,
    requests: [],
    refusals: [],
    sideRequests: [],
    script: (...added) => void turns.push(...added),
    reset(overrides) {
      model = createMockModel({ ...options, ...overrides });
      turns = [];
      Object.assign(provider, { requests: [], refusals: [], sideRequests: [] });
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  return provider;
}
