import type { Dimension } from "@keepline/core/contracts";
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
  // Past the server's limit of rows, a small loss may be among those left out.
  if (!worst && total > rows.length)
    return `None of the ${rows.length} agents with the largest figures lost money.`;
  if (!worst) return <ToolVerdict />;
  return (
    <>
      {total > rows.length && "At least "}
      {losers.length} of {plural(total, "agent")} lost money{losers.length > 1 ? ", most of all " : ": "}
      <Loser by="agent" name={worst.value} />
    </>
  );
}

/** A tool can lose money inside an agent that gains. */
function ToolVerdict() {
  const worst = useBreakdown("tool").data?.rows.findLast(({ fix }) => fix);
  if (!worst) return "No agent lost money in this range.";
  return (
    <>
      No agent lost money, but a tool did: <Loser by="tool" name={worst.value} />
    </>
  );
}

function Loser({ by, name }: { by: Dimension; name: string }) {
  return (
    <Link
      to="/agents"
      search={(search) => ({ ...keepSelection(search), [by]: name })}
      className="link text-loss"
    >
      {displayName(by, name)}
    </Link>
  );
}
