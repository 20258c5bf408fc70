import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { ModelSource } from "@keepline/core";

/** Remembers cross-encoders' scores, in a file if one is named: they are most of a fit's or a benchmark's time. */
export function cachedModels(models: ModelSource, file?: string): ModelSource {
  if (file) mkdirSync(dirname(file), { recursive: true });
  const lines = file && existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
  const known = new Map<string, number>(lines.map((line) => JSON.parse(line)));
  return {
    get(name) {
      const model = models.get(name);
      if (!model) return undefined;
      return {
        resemblance: (query, passages) => model.resemblance(query, passages),
        async score(query, passages) {
          const keys = passages.map((passage) =>
            createHash("sha256").update(`${name}\n${query}\n${passage}`).digest("base64").slice(0, 14),
          );
          const newKeys = keys.filter((key) => !known.has(key));
          const logits = await model.score(
            query,
            passages.filter((_, at) => !known.has(keys[at] ?? "")),
          );
          newKeys.forEach((key, at) => {
            known.set(key, logits[at] ?? 0);
            if (file) appendFileSync(file, `${JSON.stringify([key, logits[at]])}\n`);
          });
          return keys.map((key) => known.get(key) ?? 0);
        },
      };
    },
  };
}
