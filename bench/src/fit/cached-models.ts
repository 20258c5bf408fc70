import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { ModelSource } from "@keepline/core";

/** Remembers cross-encoders' scores in a file: they are most of a fit's time, and the same on every refit. */
export function cachedModels(models: ModelSource, file: string): ModelSource {
  mkdirSync(dirname(file), { recursive: true });
  const lines = existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
  const known = new Map<string, number>(lines.map((line) => JSON.parse(line)));
  return {
    get(name) {
      const model = models.get(name);
      if (!model) return undefined;
      return {
        resemblance: (query, passages) => model.resemblance(query, passages),
        async score(query, passages) {
          const logits: number[] = [];
          for (const passage of passages) {
            const key = createHash("sha256")
              .update(`${name}\n${query}\n${passage}`)
              .digest("base64")
              .slice(0, 14);
            const [logit = 0] = known.has(key) ? [known.get(key)] : await model.score(query, [passage]);
            if (!known.has(key)) appendFileSync(file, `${JSON.stringify([key, logit])}\n`);
            known.set(key, logit);
            logits.push(logit);
          }
          return logits;
        },
      };
    },
  };
}
