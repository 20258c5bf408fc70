import type { Dimension } from "@keepline/core/contracts";
import { formatName } from "../format/text.ts";

export const DIMENSION_LABELS: Record<Dimension, string> = {
  agent: "Agent",
  tool: "Tool",
  model: "Model",
  key: "Key",
};

export function displayName(dimension: Dimension, name: string): string {
  return formatName(name) || `Unnamed ${dimension}`;
}
