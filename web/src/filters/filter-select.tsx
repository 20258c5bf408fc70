import { type Search, setSearch, useSearch } from "../navigation/search.ts";
import { Select } from "../ui/select.tsx";

interface FilterSelectProps {
  name: keyof Search;
  label: string;
  options: readonly { value: string; label: string }[];
  /** Names a value from the address that is not among the options. */
  describe?: (value: string) => string;
}

export function FilterSelect({ name, label, options, describe = String }: FilterSelectProps) {
  const search = useSearch();
  const chosen = search[name];
  const isListed = chosen === undefined || options.some(({ value }) => value === chosen);
  const listed = isListed ? options : [...options, { value: chosen, label: describe(chosen) }];

  // Options go by position, since the empty name is a filter too.
  return (
    <Select
      aria-label={label}
      value={listed.findIndex(({ value }) => value === chosen)}
      onChange={(event) => setSearch({ [name]: listed[Number(event.target.value)]?.value })}
      className={
        chosen === undefined ? "*:[select]:border-line sm:w-32" : "*:[select]:bg-marker-wash sm:w-40"
      }
    >
      <option value={-1}>All {label.toLowerCase()}s</option>
      {listed.map((option, index) => (
        <option key={option.value} value={index}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}
