import { hash } from "node:crypto";

export type Dice = ReturnType<typeof createDice>;

/** Chance that falls the same way in every run, so that the demo always tells the same story. */
export function createDice() {
  let throws = 0;
  const fraction = () => hash("sha256", String(throws++), "buffer").readUInt32BE() / 2 ** 32;
  return { fraction, below: (limit: number) => Math.floor(fraction() * limit) };
}
