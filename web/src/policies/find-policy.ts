import type { Policy } from "@keepline/core/contracts";
import { api } from "../api/client.ts";

/** The policy with exactly these patterns, which saving another would replace whole. */
export async function findPolicy(agent: string, tool: string): Promise<Policy | undefined> {
  const { policies } = await api("GET /api/policies");
  return policies.find((policy) => policy.agent === agent && policy.tool === tool);
}
