import type { Reply } from "../api/routes.ts";
import { formatDays } from "../format/dates.ts";
import { formatMoney } from "../format/money.ts";
import { formatCount, plural } from "../format/numbers.ts";
import { formatName } from "../format/text.ts";
import { Link } from "../navigation/link.tsx";
import { Badge } from "../ui/badge.tsx";

/** Which days the figures above cover, and what they leave out. */
export function Caveats({
  summary: { current, unpricedModels, range, previousRange },
}: {
  summary: Reply<"GET /api/savings">;
}) {
  const { shadow, unpricedTokens } = current;
  const named = unpricedModels.filter(Boolean);
  return (
    <div className="grid gap-1.5 border-t px-4 py-2.5 text-xs/5 wrap-anywhere text-muted *:*:first:mr-1 md:px-5">
      <p>
        {formatDays(range)}, compared with {formatDays(previousRange)}.
      </p>
      {shadow.calls > 0 && (
        <p>
          <Badge>Shadow mode</Badge> {plural(shadow.calls, "call")} passed whole and would have saved{" "}
          <strong className="font-medium text-ink">
            {shadow.savedUsd === null
              ? `${formatCount(shadow.tokensSaved)} tokens`
              : formatMoney(shadow.savedUsd)}
          </strong>{" "}
          before any expands. The figures above leave that out.
        </p>
      )}
      {unpricedTokens > 0 && (
        <p>
          <Badge>No price</Badge> {formatCount(unpricedTokens)} saved tokens count for no dollars.{" "}
          {unpricedModels.includes("") && (
            <>
              Send <code className="code text-ink">model</code> with each call.{" "}
            </>
          )}
          {named.length > 0 && (
            <Link to="/settings/prices" className="link">
              Set a price for {named.length > 1 ? plural(named.length, "model") : formatName(named.join())}
            </Link>
          )}
        </p>
      )}
    </div>
  );
}
