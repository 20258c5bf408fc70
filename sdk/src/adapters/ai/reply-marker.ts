import { takeIntent } from "@keepline/runtime/messages";
import { carry, type Generated, type Metadata, type StreamPart } from "./carried.ts";
import type { PreparedRequest } from "./prepare-request.ts";

type Content = Generated["content"][number];
type ToolCall = Extract<Content, { type: "tool-call" }>;

/** Goes through one reply. Its first text or call gets the request's views, and its calls lose their `intent`. */
export class ReplyMarker {
  /** The reply's calls, as an assistant message lists them. */
  readonly calls: ToolCall[] = [];
  readonly #request: PreparedRequest;
  #viewsPending: boolean;
  #carrierId?: string;
  #textMetadata: Metadata;

  constructor(request: PreparedRequest) {
    this.#request = request;
    this.#viewsPending = Object.keys(request.newViews).length > 0;
  }

  content(part: Content): Content {
    if (part.type === "tool-call") return this.#call(part);
    // The AI SDK drops an empty text, and its metadata with it.
    return part.type === "text" && part.text ? this.#withPendingViews(part) : part;
  }

  streamPart(part: StreamPart): StreamPart {
    if (part.type === "tool-call") return this.#call(part);
    if (part.type !== "text-start" && part.type !== "text-delta" && part.type !== "text-end") return part;

    // The last metadata of a streamed text replaces all before it.
    if (part.id === this.#carrierId && part.providerMetadata)
      return carry(part, { views: this.#request.newViews });
    if (part.type === "text-start" || part.providerMetadata) this.#textMetadata = part.providerMetadata;
    if (!this.#viewsPending || part.type !== "text-delta" || !part.delta) return part;
    this.#carrierId = part.id;
    return this.#withPendingViews({ ...part, providerMetadata: this.#textMetadata });
  }

  #call(call: ToolCall): ToolCall {
    this.calls.push(call);
    const { intent = null, args } = this.#request.intentTools.has(call.toolName)
      ? takeIntent(call.input)
      : { args: call.input };
    return this.#withPendingViews(
      args === call.input ? call : carry({ ...call, input: JSON.stringify(args) }, { intent }),
    );
  }

  #withPendingViews<Part extends { providerMetadata?: Metadata }>(part: Part): Part {
    if (!this.#viewsPending) return part;
    this.#viewsPending = false;
    return carry(part, { views: this.#request.newViews });
  }
}
