import { readExpandArguments } from "@keepline/core/protocol";
import {
  asObject,
  asString,
  isObject,
  type JsonObject,
  printSource,
  setAt,
  takeIntent,
} from "@keepline/runtime/messages";
import type { KeeplineClient } from "@keepline/sdk";
import { report } from "../report.ts";
import type { IsExcluded } from "../results/exclusions.ts";
import { shrinkResult } from "../results/shrink-result.ts";
import { textShrinker } from "../results/text-shrinker.ts";
import { isRequest, type Message, paramsOf, respond, statedVersion } from "./message.ts";
import { ToolCatalog } from "./tool-catalog.ts";
import type { Receive, Upstream } from "./upstream.ts";

export interface RelayOptions {
  keepline: KeeplineClient;
  /** Tools whose results are never cut. */
  full: string[];
  budget?: number;
  /** How many tokens of a result the client shows the model. */
  clientLimit: number;
  isExcluded: IsExcluded;
  toServer: Upstream["send"];
  toClient: Receive;
}

/** Stands between an MCP client and server. It edits tool lists, calls and results, and passes all else as it is. */
export class Relay {
  readonly #options: RelayOptions;
  readonly #catalog: ToolCatalog;
  /** What to do with the response to each open request. */
  readonly #awaited = new Map<unknown, (response: Message) => void | Promise<void>>();
  /** The protocol names no conversation, but a client starts a server for each, or for a few in a row. */
  readonly #conversationId = `mcp_${crypto.randomUUID()}`;

  constructor(options: RelayOptions) {
    this.#options = options;
    this.#catalog = new ToolCatalog(options.full);
  }

  async fromClient(message: Message): Promise<void> {
    if (isRequest(message) && message.method === "tools/call") return this.#call(message);
    if (isRequest(message) && message.method === "tools/list") {
      this.#editResult(message, async (page) => this.#catalog.rewrite(page));
    }
    if (message.method === "notifications/cancelled") this.#awaited.delete(paramsOf(message).requestId);
    this.#options.toServer(message);
  }

  async fromServer(message: Message): Promise<void> {
    const handle = message.method ? undefined : this.#awaited.get(message.id);
    if (!handle) return this.#options.toClient(message);
    this.#awaited.delete(message.id);
    await handle(message);
  }

  /** Errors pass as they are, and so does a result whose edit fails. */
  #editResult(request: Message, edit: (result: JsonObject) => Promise<JsonObject>): void {
    this.#awaited.set(request.id, async (response) => {
      const result = isObject(response.result) && (await edit(response.result).catch(report));
      this.#options.toClient(result && result !== response.result ? { ...response, result } : response);
    });
  }

  async #call(request: Message): Promise<void> {
    const { keepline, full, budget, clientLimit, isExcluded, toServer, toClient } = this.#options;
    const { name, arguments: given } = paramsOf(request);
    const tool = asString(name);
    if (!this.#catalog.get(tool) && !this.#catalog.isComplete) await this.#listTools(request);

    if (tool === this.#catalog.expandName) {
      const content = [{ type: "text", text: await keepline.expand(readExpandArguments(given)) }];
      return toClient(
        respond(request, {
          result: { content, resultType: statedVersion(request) ? "complete" : undefined },
        }),
      );
    }

    const listed = this.#catalog.get(tool);
    const { intent, args } = takeIntent(given);
    // Request ids repeat, and the client keeps each result itself, so there is no call id to replay by.
    const call = { tool, args: printSource(args), intent, budget, conversationId: this.#conversationId };
    const shrink = textShrinker(keepline, call, (output) => isExcluded({ args, output }));
    const client = { limitTokens: clientLimit, keepShape: listed?.keepsSchema };
    if (!full.includes(tool)) this.#editResult(request, (result) => shrinkResult(result, shrink, client));
    const strips = listed?.addsIntent && args !== given;
    toServer(strips ? setAt(request, ["params", "arguments"], args) : request, listed?.inputSchema);
  }

  /** A client may call from a list that it cached before this process started. */
  async #listTools(call: Message): Promise<void> {
    const meta = Object.entries(asObject(paramsOf(call)._meta));
    const _meta = Object.fromEntries(meta.filter(([key]) => key.startsWith("io.modelcontextprotocol/")));
    const cursors = new Set<unknown>();
    let cursor: unknown;
    do {
      cursors.add(cursor);
      const id = `keepline_${crypto.randomUUID()}`;
      const { result } = await new Promise<Message>((resolve) => {
        this.#awaited.set(id, resolve);
        this.#options.toServer({ jsonrpc: "2.0", id, method: "tools/list", params: { cursor, _meta } });
      });
      cursor = this.#catalog.rewrite(asObject(result)).nextCursor;
    } while (typeof cursor === "string" && !cursors.has(cursor));
  }
}
