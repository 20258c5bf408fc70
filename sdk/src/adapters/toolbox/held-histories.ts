import { asObject, asString, type HistoryFormat, userRequest } from "@keepline/runtime/messages";
import { LRUCache } from "lru-cache";

interface Held {
  conversationId?: string;
  /** The user's last request, which is all that an intent needs of the history. */
  messages: object[];
}

/** With `previous_response_id` or `conversation`, OpenAI holds the history and a request has only what is new. */
export class HeldHistories {
  readonly #format: HistoryFormat;
  readonly #held = new LRUCache<string, Held>({ maxSize: 10_000, sizeCalculation: () => 1 });

  constructor(format: HistoryFormat) {
    this.#format = format;
  }

  before(response: unknown): Held {
    const conversationId = conversationOf(response);
    const key = conversationId ?? asString(asObject(response).previous_response_id);
    return this.#held.get(key) ?? { conversationId, messages: [] };
  }

  remember(response: unknown, conversationId: string, sent: readonly unknown[]): void {
    const { id, object } = asObject(response);
    if (object !== "response") return;
    const request = this.#format.readMessage(
      sent.findLast((message) => asObject(message).role === "user"),
    ).text;
    const messages = [{ role: "user", content: userRequest(request) }];
    this.#held.set(conversationOf(response) ?? asString(id), { conversationId, messages });
  }
}

function conversationOf(response: unknown): string | undefined {
  return asString(asObject(asObject(response).conversation).id) || undefined;
}
