import { ENCODINGS, type Encoding } from "@keepline/core/contracts";
import type { Layer, Place } from "@keepline/runtime/layers";
import type { Wishes } from "./wishes.ts";

type Layers = Partial<Record<Encoding, Layer>>;

/** What a reply holds of the layers. */
export interface Offer {
  encoding: Encoding;
  content: string;
  tokens: number;
  parts: Place[];
  layers: { number: number; text: string; tokens: number }[];
}

/**
 * Picks the first preferred layer that fits the budget. Where none does, the layers are made again within it.
 * There is no offer where only the raw text would do, and that is too long or not held.
 */
export async function negotiate<Made extends { layers: Layers }>(
  { preferred, accepted, budget = Number.POSITIVE_INFINITY, isHandOff }: Wishes,
  make: (budget?: number) => Promise<Made>,
): Promise<Omit<Made, "layers"> & { offer?: Offer }> {
  const fits = (layers: Layers) => (encoding: Encoding) => (layers[encoding]?.tokens ?? Number.NaN) <= budget;
  let made = await make();
  if (!preferred.some(fits(made.layers)) && preferred.some((encoding) => encoding !== "raw"))
    made = await make(budget);

  const { layers, ...rest } = made;
  const encoding = preferred.find(fits(layers));
  const chosen = encoding && layers[encoding];
  if (!encoding || !chosen) return rest;
  const included = (isHandOff ? [encoding] : accepted).filter(fits(layers));
  const offer = {
    encoding,
    content: chosen.text,
    tokens: chosen.tokens,
    parts: chosen.parts.map(({ start, end, message }) => ({ start, end, message })),
    layers: ENCODINGS.flatMap((name, number) => {
      const layer = included.includes(name) && layers[name];
      return layer ? [{ number, text: layer.text, tokens: layer.tokens }] : [];
    }),
  };
  return { ...rest, offer };
}
