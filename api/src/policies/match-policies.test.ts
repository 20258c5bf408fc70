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
