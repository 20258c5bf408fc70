import type { Engine } from "../client/engine.ts";
import { localEngine } from "./local-engine.ts";

/**
 * What a client does with new results while the API is away: `trim` them with the `fast` scorer,
 * or only `clean` them of noise such as colour codes and markup.
 *
 * @example new Keepline({ fallback: localFallback("trim") })
 */
export function localFallback(mode: "clean" | "trim" = "trim"): Engine {
  if (mode !== "clean" && mode !== "trim")
    throw new RangeError(`A fallback is "clean" or "trim", not "${mode}".`);
  const engine = localEngine({}, { room: mode === "clean" ? Infinity : undefined });
  // After a timeout there is no time left to load it. A failure shows when it is first used.
  engine.load().catch(() => {});
  if (mode === "trim") return engine;
  return {
    ...engine,
    shrink: (request, deadline) => engine.shrink({ ...request, budget: undefined }, deadline),
  };
}
