import type { Policy } from "@keepline/core/contracts";
import { RE2JS } from "re2js";

type Rule = Omit<Policy, "id" | "updatedAt">;

export type Settings = Pick<Rule, "budget" | "neverTrim" | "shadow">;

/** RE2 takes linear time, however many stars a pattern has. */
export function matcher(pattern: string): (name: string) => boolean {
  if (!pattern.includes("*")) return (name) => name === pattern;
  const expression = RE2JS.compile(pattern.split("*").map(RE2JS.quote).join(".*"), RE2JS.DOTALL);
  return (name) => expression.matches(name);
}

/** An exact name outranks a pattern, and a longer pattern a shorter one. The tool counts before the agent. */
export function bySpecificity(a: Rule, b: Rule): number {
  const rank = (pattern: string) => (pattern.includes("*") ? pattern.replaceAll("*", "").length : 1000);
  const names = ({ agent, tool }: Rule) => `${tool} ${agent}`;
  return (
    rank(b.tool) - rank(a.tool) || rank(b.agent) - rank(a.agent) || names(a).localeCompare(names(b), "en")
  );
}

/** Each setting comes from the most specific policy that matches and sets it. */
export function matchPolicies(rules: readonly Rule[]): (agent: string, tool: string) => Settings {
  const compiled = rules
    .toSorted(bySpecificity)
    .map((rule) => ({ rule, isAgent: matcher(rule.agent), isTool: matcher(rule.tool) }));
  return (agent, tool) => {
    const settings: Settings = { budget: null, neverTrim: null, shadow: null };
    for (const { rule, isAgent, isTool } of compiled) {
      if (!isTool(tool) || !isAgent(agent)) continue;
      settings.budget ??= rule.budget;
      settings.neverTrim ??= rule.neverTrim;
      settings.shadow ??= rule.shadow;
    }
    return settings;
  };
}
