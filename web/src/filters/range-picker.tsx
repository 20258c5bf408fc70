import { setSearch, useSearch } from "../navigation/search.ts";
import { Segmented } from "../ui/segmented.tsx";
import { writeDay } from "./days.ts";
import { PRESETS, readRange } from "./selection.ts";

const OPTIONS = [...PRESETS, { value: "custom", label: "Custom" }];

export function RangePicker() {
  const search = useSearch();
  const { name, first, last } = readRange(search);

  function choose(range: string) {
    if (range === "custom") setSearch({ range: undefined, from: writeDay(first), to: writeDay(last) });
    else setSearch({ range, from: undefined, to: undefined });
  }

  const dayInput = (end: "from" | "to", label: string) => (
    <input
      type="date"
      aria-label={label}
      // It follows the address, except while a date is being typed.
      ref={(input) => {
        if (input && input !== document.activeElement) input.value = search[end] ?? "";
      }}
      min="2020-01-01"
      max="2099-12-31"
      required
      className="control"
      // A half-typed date is out of bounds, and is not asked for.
      onChange={({ target }) =>
        target.validity.valid && setSearch({ [end]: target.value }, { replace: true })
      }
    />
  );

  return (
    <div className="flex flex-wrap items-center gap-2 max-sm:w-full max-sm:*:w-full max-sm:[&_label]:grow max-sm:[&_label]:px-1">
      <Segmented label="Date range" options={OPTIONS} value={name} onChange={choose} />
      {name === "custom" && (
        <div className="grid grid-cols-2 gap-2">
          {dayInput("from", "First day")}
          {dayInput("to", "Last day")}
        </div>
      )}
    </div>
  );
}
