import type { Call } from "@keepline/core/contracts";
import { formatNet, isLoss } from "../savings/net.ts";

export function CallNet({ call }: { call: Call }) {
  if (call.reason === "shadow") return <span className="text-muted">would be {formatNet(call)}</span>;
  if (call.netTokens === 0) return <span className="text-muted">–</span>;
  return (
    <span className={`font-medium ${isLoss(call) ? "text-loss" : ""}`}>
      {call.estimated && <span className="text-xs font-normal text-muted">est. </span>}
      {formatNet(call)}
    </span>
  );
}
