import type { EngineOptions } from "@keepline/core";
import {
  addMessage,
  type CompressOptions,
  type ConversationState,
  compress,
  drillDown,
  type GrowOptions,
  type LayerMessage,
  type Place,
} from "@keepline/runtime/layers";
import { negotiate } from "./negotiate.ts";
import type { Wishes } from "./wishes.ts";

interface CompressInput {
  text: string;
  options: CompressOptions;
  wishes: Wishes;
}

function compressText({ text, options, wishes }: CompressInput, engine: EngineOptions) {
  return negotiate(wishes, async (budget) => {
    const {
      layers: [raw, facts, summary],
      sections,
      entities,
    } = await compress(text, { ...options, budget, engine });
    return { layers: { raw, facts, summary }, rawTokens: raw.tokens, sections, entities: entities.kept };
  });
}

/** The work of the layers' routes that runs in the pool. */
export const layerTasks = {
  compress: compressText,

  async drillDown(input: CompressInput & { section: Place | string | number }, engine: EngineOptions) {
    const section = drillDown(input.text, input.section);
    if (!section) return undefined;
    const { offer, rawTokens } = await compressText({ ...input, text: section.text }, engine);
    const parts =
      offer?.parts.map(({ start, end }) => ({ start: section.start + start, end: section.start + end })) ??
      [];
    return { id: section.id, offer: offer && { ...offer, parts }, rawTokens };
  },

  addMessage(
    input: { state?: ConversationState; message: LayerMessage; options: GrowOptions; wishes: Wishes },
    engine: EngineOptions,
  ) {
    return negotiate(input.wishes, async (budget) => {
      const { facts, summary, ...grown } = await addMessage(input.state, input.message, {
        ...input.options,
        budget,
        engine,
      });
      return { layers: { facts, summary }, ...grown };
    });
  },
};
