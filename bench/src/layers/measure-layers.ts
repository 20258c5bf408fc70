import { countTokens } from "@keepline/core";
import { compress } from "@keepline/runtime/layers";
import { l as rougeL } from "js-rouge";
import { cutAtBudget } from "../cases/index.ts";
import { cosine, type Embed } from "./embedding.ts";
import type { Judge } from "./judge.ts";
import { referenceEntities, shareKept } from "./reference-entities.ts";

/** The size at which cctx states its figures. */
const RATIO = 1 / 2.6;

const METHODS: Record<string, (text: string) => Promise<string>> = {
  "first tokens, 2.6x": async (text) => cutAtBudget(text, Math.floor(countTokens(text) * RATIO)),
  "layer 1, 2.6x, mentions off": async (text) =>
    (await compress(text, { ratio: RATIO, mentions: false })).layers[1].text,
  "layer 1, 2.6x": async (text) => (await compress(text, { ratio: RATIO })).layers[1].text,
  "layer 1, default": async (text) => (await compress(text)).layers[1].text,
  "first tokens, layer 2's size": async (text) => cutAtBudget(text, (await compress(text)).layers[2].tokens),
  "layer 2": async (text) => (await compress(text)).layers[2].text,
};

export interface Measures {
  embed?: Embed;
  judge?: Judge;
  rouge?: boolean;
}

export interface Outcome {
  method: string;
  tokensBefore: number;
  tokensAfter: number;
  entities?: number;
  rouge?: number;
  similarity?: number;
  mark?: number;
}

/** Each method's result for one text. ROUGE-L and the similarity compare with the text itself. */
export async function measureLayers(text: string, { embed, judge, rouge }: Measures): Promise<Outcome[]> {
  const entities = referenceEntities(text);
  const embedded = await embed?.(text);
  const outcomes: Outcome[] = [];
  for (const [method, shorten] of Object.entries(METHODS)) {
    const layer = await shorten(text);
    outcomes.push({
      method,
      tokensBefore: countTokens(text),
      tokensAfter: countTokens(layer),
      entities: shareKept(entities, layer),
      rouge: rouge ? rougeL(layer, text) : undefined,
      similarity: embed && embedded && cosine(embedded, await embed(layer)),
      mark: await judge?.(text, layer),
    });
  }
  return outcomes;
}

/** One row for each method: all tokens before over all after, and each other measure's mean over the texts. */
export function tabulate(outcomes: Outcome[]): Record<string, Record<string, number>> {
  const rows = Object.keys(METHODS).map((method) => {
    const own = outcomes.filter((outcome) => outcome.method === method);
    const mean = (field: Exclude<keyof Outcome, "method">) => {
      const values = own.flatMap((outcome) => outcome[field] ?? []);
      return values.reduce((sum, value) => sum + value, 0) / values.length;
    };
    const figures = Object.entries({
      "times smaller": mean("tokensBefore") / mean("tokensAfter"),
      "entities kept %": 100 * mean("entities"),
      "ROUGE-L": mean("rouge"),
      similarity: mean("similarity"),
      "judge, 1 to 5": mean("mark"),
    }).flatMap(([name, value]) => (Number.isNaN(value) ? [] : [[name, Number(value.toPrecision(3))]]));
    return [method, Object.fromEntries(figures)];
  });
  return Object.fromEntries(rows);
}
