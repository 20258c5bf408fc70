import { faker } from "@faker-js/faker/locale/en";
import type { Case } from "../load-cases.ts";

/** A generated case before it gets its id and suite. */
export type Draft = Omit<Case, "id" | "suite">;

export const MIN_LENGTH = 6000;
export const MAX_LENGTH = 100_000;

export const pick = <T>(items: readonly T[]): T => faker.helpers.arrayElement(items);
export const sample = <T>(items: readonly T[], count: number): T[] =>
  faker.helpers.arrayElements(items, count);
export const integer = (min: number, max: number): number => faker.number.int({ min, max });
export const chance = (probability: number): boolean => faker.number.float() < probability;

/** Picks early items far more often than late ones, as real logs do with their templates. */
export function pickSkewed<T>(items: readonly T[]): T {
  return pick(items.slice(0, Math.ceil(items.length * faker.number.float() ** 2) || 1));
}

/** Sizes of outputs are spread evenly on a logarithmic scale. */
export function targetLength(): number {
  return 1.5 * MIN_LENGTH * (MAX_LENGTH / MIN_LENGTH / 1.7) ** faker.number.float();
}

export type Values = Record<string, string>;

/** Fills each `{slot}` from `values`, or else from `makers`, and remembers it in `values`. `{a|b}` picks one wording. */
export function fill(template: string, makers: Record<string, () => unknown>, values: Values = {}): string {
  return template.replace(/\{([^{}]+)\}/g, (_, slot: string) => {
    if (slot.includes("|")) return pick(slot.split("|"));
    values[slot] ??= String(makers[slot]?.() ?? slot);
    return values[slot];
  });
}

/** The rows of a table written as lines with ` :: ` between cells. */
export function rows(table: string): string[][] {
  return table
    .trim()
    .split("\n")
    .map((line) => line.split(" :: "));
}
