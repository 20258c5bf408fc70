import type { Call } from "@keepline/core/contracts";
import { plural } from "../format/numbers.ts";
import { Badge } from "../ui/badge.tsx";
import { describeReason } from "./reasons.ts";

export function Outcome({ call }: { call: Call }) {
  return (
    <span className="flex flex-wrap gap-1">
      <Badge tone={call.mode === "full" ? "neutral" : "marked"}>{describeReason(call.reason).label}</Badge>
      {call.misses > 0 && <Badge tone="loss">{plural(call.misses, "miss", "misses")}</Badge>}
    </span>
  );
}
