import { type BodyOf, type drillDownContract, ENCODINGS, type ReplyOf } from "@keepline/core/contracts";
import { ApiError } from "../errors.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import type { Services } from "../services.ts";
import { openReference } from "../shrink/expand-result.ts";
import { layerOptions } from "./compress-text.ts";
import { layeredReply, requireOffer } from "./reply.ts";
import type { Wishes } from "./wishes.ts";

/** Reads one section of a stored text. Like `expand` it is free, so a used-up quota never blocks it. */
export async function readSection(
  services: Services,
  { workspace }: KeyCaller,
  body: BodyOf<typeof drillDownContract>,
  wishes: Wishes,
  signal?: AbortSignal,
): Promise<ReplyOf<typeof drillDownContract>> {
  const { ref, scope, section } = body;
  const { original: text } = await openReference(services, workspace.id, ref, scope);
  const input = { text, section, options: layerOptions(body), wishes };
  const found = await services.pool.run(workspace.id, "drillDown", input, { signal });
  if (!found)
    throw new ApiError("not_found", 'This text has no such section. Its sections are "s0", "s1" and so on.');

  const offer = requireOffer(found.offer);
  return {
    ...layeredReply(offer, found.rawTokens, ref),
    section_id: found.id,
    layer: ENCODINGS.indexOf(offer.encoding),
    text: offer.content,
  };
}
