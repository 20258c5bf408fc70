import type { BodyOf, compressContract, ReplyOf } from "@keepline/core/contracts";
import { createRef } from "@keepline/core/protocol";
import type { Section } from "@keepline/runtime/layers";
import type { KeyCaller } from "../keys/key-cache.ts";
import type { Services } from "../services.ts";
import { refuseUnaffordable } from "../shrink/engine.ts";
import { prepareOriginal } from "../storage/originals.ts";
import { layeredReply, requireOffer } from "./reply.ts";
import type { Wishes } from "./wishes.ts";

type Body = BodyOf<typeof compressContract>;

export function layerOptions({ l1_ratio, l2_max_sentences, query }: Omit<Body, "text">) {
  return { ratio: l1_ratio, summarySentences: l2_max_sentences, query };
}

/** Makes a text's layers, and stores it for drill-down in the transaction that charges its tokens. */
export async function compressText(
  services: Services,
  caller: KeyCaller,
  body: Body,
  wishes: Wishes,
  signal?: AbortSignal,
): Promise<ReplyOf<typeof compressContract>> {
  const { text, scope, mentions, sections: listsSections = true } = body;
  const { workspace } = caller;
  await refuseUnaffordable(services, caller, [text], signal);
  const input = { text, options: { ...layerOptions(body), mentions }, wishes };
  const { rawTokens, sections, entities, ...made } = await services.pool.run(
    workspace.id,
    "compress",
    input,
    { signal },
  );
  const offer = requireOffer(made.offer);

  const ref = workspace.storeText && wishes.drillDown ? createRef() : undefined;
  const original = ref
    ? await prepareOriginal(services, workspace.id, { ref, scope, output: text, text: "", kept: [] })
    : undefined;
  await services.settle(caller, { tokens: rawTokens, original });

  const reply = layeredReply(offer, rawTokens, ref);
  const withText = (section: Section) => ({ ...section, text: text.slice(section.start, section.end) });
  const listed = listsSections ? sections : [];
  const opened = sections.filter(({ id }) => wishes.openSections.includes(id));
  return {
    ...reply,
    entities,
    sections: "0" in reply.layers ? listed.map(withText) : listed,
    expanded_sections: opened.length > 0 ? opened.map(withText) : undefined,
  };
}
