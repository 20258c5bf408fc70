import { plural } from "../format/numbers.ts";
import { Link } from "../navigation/link.tsx";
import { keepSelection } from "../navigation/search.ts";
import { displayName } from "../savings/dimensions.ts";
import { isLoss } from "../savings/net.ts";
import { useBreakdown } from "../savings/queries.ts";

/** Answers "did it hurt any agent?" before any table is read. */
export function Verdict() {
  const { rows = [], total = 0 } = useBreakdown("agent").data ?? {};
  if (total === 0) return "What Keepline saved, net of what it cost.";

  const losers = rows.filter(({ current }) => isLoss(current));
  const worst = losers.at(-1);
  if (!worst) return "No agent lost money in this range.";
  return (
    <span className="wrap-anywhere">
      {losers.length} of {plural(total, "agent")} lost money{losers.length > 1 ? ", most of all " : ": "}
      <Link
        to="/agents"
        search={(search) => ({ ...keepSelection(search), agent: worst.value })}
        className="link text-loss"
      >
        {displayName("agent", worst.name)}
      </Link>
    </span>
  );
}
