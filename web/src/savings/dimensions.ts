import type { Dimension } from "@keepline/core/contracts";

export const DIMENSION_LABELS: Record<Dimension, string> = {
  agent: "Agent",
  tool: "Tool",
  model: "Model",
  key: "Key",
};

export function displayName(dimension: Dimension, name: string): string {
  return name || `Unnamed ${dimension}`;
}
