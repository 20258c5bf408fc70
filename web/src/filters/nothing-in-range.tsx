import { useLatestCall } from "../calls/use-latest-call.ts";
import { Link } from "../navigation/link.tsx";
import { keepRange, setSearch, useSearch } from "../navigation/search.ts";
import { Button, buttonClass } from "../ui/button.tsx";
import { Empty } from "../ui/empty.tsx";
import { startOfDay, writeDay } from "./days.ts";
import { readRange } from "./selection.ts";

const WIDE_DAYS = 90;

/** Offers the way out that fits: set up, look further back, or drop the filters. */
export function NothingInRange() {
  const search = useSearch();
  const latest = useLatestCall().data;

  if (latest === null) {
    return (
      <Empty
        title="No calls yet"
        action={
          <Link to="/setup" className={buttonClass("primary")}>
            Set up Keepline
          </Link>
        }
      >
        Each tool result that an agent sends will show here.
      </Empty>
    );
  }

  const today = startOfDay(new Date());
  const wideStart = startOfDay(latest ? new Date(latest.at) : today, 1 - WIDE_DAYS);
  const { first, last } = readRange(search);
  const { agent, tool, model, key, outcome, reason } = search;
  const isFiltered = [agent, tool, model, key, outcome, reason].some((value) => value !== undefined);

  return (
    <Empty
      title="Nothing in this range"
      action={
        <div className="flex flex-wrap justify-center gap-2">
          {(first > wideStart || last < today) && (
            <Button
              onClick={() => setSearch({ range: undefined, from: writeDay(wideStart), to: writeDay(today) })}
            >
              Widen the range
            </Button>
          )}
          {isFiltered && (
            <Link search={keepRange} className={buttonClass()}>
              Clear filters
            </Link>
          )}
        </div>
      }
    >
      {isFiltered ? "No call matches these days and filters." : "No call was made on these days."}
    </Empty>
  );
}
