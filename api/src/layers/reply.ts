import type { LayeredReply } from "@keepline/core/contracts";
import { ApiError } from "../errors.ts";
import type { AppContext } from "../http/context.ts";
import type { Offer } from "./negotiate.ts";
import { HAND_OFF_TYPE, type Wishes } from "./wishes.ts";

/** The version of cctx's hand-off format that the reply follows. */
const CCTX_VERSION = "0.1.0";

export function requireOffer(offer: Offer | undefined): Offer {
  if (offer) return offer;
  throw new ApiError(
    "not_acceptable",
    "Layer 0 is over the token budget, or this route has none. Add facts or summary to X-CCTX-Accept.",
  );
}

/** The fields that the three routes share. */
export function layeredReply(offer: Offer, rawTokens: number, ref: string | undefined): LayeredReply {
  const { encoding, content, tokens, parts, layers } = offer;
  return {
    encoding,
    content,
    layers: Object.fromEntries(layers.map(({ number, text }) => [number, text])),
    tokens: Object.fromEntries(layers.map(({ number, tokens }) => [number, tokens])),
    parts,
    ref,
    metadata: {
      ref,
      raw_tokens: rawTokens,
      compression_ratio: Math.round((100 * rawTokens) / Math.max(1, tokens)) / 100,
      drill_down_available: ref !== undefined,
    },
  };
}

/** Sends a reply with cctx's headers, and in its hand-off format where that was asked for. */
export function sendLayers(c: AppContext, { isHandOff }: Wishes, reply: LayeredReply): Response {
  const { encoding, metadata, tokens } = reply;
  const handOff = isHandOff && { cctx_version: CCTX_VERSION, ...metadata, tokens: Object.values(tokens)[0] };
  return c.json({ ...reply, ...handOff }, 200, {
    "content-type": isHandOff ? HAND_OFF_TYPE : "application/json",
    "x-cctx-version": CCTX_VERSION,
    "x-cctx-encoding": encoding,
    "x-cctx-ratio": String(metadata.compression_ratio),
    "x-cctx-drill-down": String(metadata.drill_down_available),
  });
}
