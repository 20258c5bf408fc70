import fc from "fast-check";
import { expect, test } from "vitest";
import { matcher, matchPolicies } from "./match-policies.ts";

test.each([
  ["mcp__*__search", "mcp__docs__search", true],
  ["read*", "read", true],
  ["read*", "thread", false],
  ["*", "two\nlines", true],
  ["*", "", true],
  ["", "named", false],
  ["a.(b)+*", "a.(b)+c", true],
  ["a.*", "ab", false],
  [`${"*a".repeat(60)}b`, "a".repeat(200), false],
])("%j matching %j is %s", (pattern, name, expected) => {
  expect(matcher(pattern)(name)).toBe(expected);
});

test("a star stands for any text, and every other character for itself", () => {
  const literal = fc.string({ unit: fc.constantFrom(..."ab.+?^$|\\()[]{}\nQE退🚚") });
  const property = fc.property(literal, literal, fc.string(), (start, end, between) => {
    const matches = matcher(`${start}*${end}`);
    expect([start + between + end, `x${start}${end}`, `${start}${end}x`].map(matches)).toEqual([
      true,
      !start,
      !end,
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test("each setting comes from the most specific policy that sets it", () => {
  const rule = (agent, tool, settings) => ({
    agent,
    tool,
    budget: null,
    neverTrim: null,
    shadow: null,
    ...settings,
  });
  const settingsOf = matchPolicies([
    rule("*", "*", { budget: 1000, shadow: true }),
    rule("coder", "*", { budget: 2000, shadow: false }),
    rule("*", "read_*", { budget: 3000, neverTrim: true }),
    rule("coder", "read_log", { neverTrim: false }),
  ]);
  expect(settingsOf("support", "search")).toEqual({ budget: 1000, neverTrim: null, shadow: true });
  expect(settingsOf("coder", "search")).toEqual({ budget: 2000, neverTrim: null, shadow: false });
  expect(settingsOf("coder", "read_file")).toEqual({ budget: 3000, neverTrim: true, shadow: false });
  expect(settingsOf("coder", "read_log")).toEqual({ budget: 3000, neverTrim: false, shadow: false });
});
