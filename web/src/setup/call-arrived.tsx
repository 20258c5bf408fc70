import type { Call } from "@keepline/core/contracts";
import { CircleCheck } from "lucide-react";
import { formatExact, plural } from "../format/numbers.ts";
import { Link } from "../navigation/link.tsx";
import { displayName } from "../savings/dimensions.ts";
import { buttonClass } from "../ui/button.tsx";

export function CallArrived({ title, call }: { title: string; call: Call }) {
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-xl bg-marker-wash py-2.5 pr-2.5 pl-4">
      <p role="status" className="flex min-w-0 flex-1 basis-64 gap-2.5">
        <CircleCheck className="mt-0.5" />
        <span className="min-w-0 wrap-anywhere">
          <strong className="font-semibold">{title}</strong> <bdi>{displayName("tool", call.tool)}</bdi> gave{" "}
          {plural(call.tokensBefore, "token")}, and the model read {formatExact(call.tokensAfter)}.
        </span>
      </p>
      <Link to="/calls" search={{ call: call.id }} className={buttonClass()}>
        Open the call
      </Link>
    </div>
  );
}
