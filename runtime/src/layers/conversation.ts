import { keepText } from "../history/keep-text.ts";
import { hashFields, loadOriginal } from "../replay/index.ts";
import { openStore, type Store, type StoreSource } from "../stores/index.ts";
import { addMessage, type ConversationState, type Grown, type GrowOptions } from "./add-message.ts";
import { cached, loadJson, saveJson } from "./cached.ts";
import { drillDown } from "./drill-down.ts";
import type { LayerMessage, Part, Place } from "./layer.ts";
import { readSentences } from "./read-sentences.ts";

export interface ConversationOptions extends GrowOptions {
  id: string;
  /** Holds the conversation, its messages and what was measured of them. */
  store: StoreSource;
  /** Your own end user. Nothing is shared between scopes. */
  scope?: string;
}

/**
 * A conversation that grows one message at a time. Another process continues it with the same id and store;
 * only one may add to it at a time.
 *
 * @example
 * const conversation = new LayeredConversation({ id: "ticket-42", store: "file:///var/lib/keepline" });
 * const { facts } = await conversation.add({ role: "user", content: "My parcel is late." });
 */
export class LayeredConversation {
  readonly #options: ConversationOptions;
  readonly #store: Store;
  #lastAdd: Promise<unknown> = Promise.resolve();

  constructor(options: ConversationOptions) {
    if (typeof options.id !== "string" || options.id === "")
      throw new RangeError("A conversation needs an `id`.");
    this.#options = options;
    this.#store = openStore(options.store);
  }

  /** Adds a message, after those that are still being added. A failure leaves the conversation as it was. */
  add(message: LayerMessage): Promise<Omit<Grown, "state"> & { rawTokens: number }> {
    const adding = this.#lastAdd.then(async () => {
      const { role, content } = message;
      if (typeof role !== "string" || typeof content !== "string") {
        throw new TypeError("A message needs a `role` and a `content`, both strings.");
      }
      const { scope } = this.#options;
      const key = await this.#key();
      const [saved, sentences, ref] = await Promise.all([
        loadJson<ConversationState>(this.#store, key),
        cached(this.#store, ["sentences", scope, content], () => readSentences(content)),
        keepText(this.#store, { text: content }, scope),
      ]);
      const { state, ...layers } = await addMessage(saved, { role, content, sentences }, this.#options);
      if (layers.action !== "duplicate") {
        // Each reference has a key of its own, so that a message costs the same however many came before.
        await saveJson(this.#store, `${key}/${state.messages - 1}`, ref);
        await saveJson(this.#store, key, state);
      }
      return { ...layers, rawTokens: state.rawTokens };
    });
    this.#lastAdd = adding.catch(() => undefined);
    return adding;
  }

  /** Opens the section of a message that a part came from. `undefined` where the store no longer has it. */
  async drillDown({ start, end, message = 0 }: Place): Promise<Part | undefined> {
    const ref = await loadJson<string>(this.#store, `${await this.#key()}/${message}`);
    const original = ref && (await loadOriginal(this.#store, { ref, scope: this.#options.scope }));
    const section = original ? drillDown(original.text, { start, end }) : undefined;
    return section && { ...section, message };
  }

  async #key(): Promise<string> {
    return `conversations/${await hashFields([this.#options.scope, this.#options.id])}`;
  }
}
