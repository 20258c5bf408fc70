import type { Dimension } from "@keepline/core/contracts";
import type { ReactNode } from "react";
import { useApi } from "../api/hooks.ts";
import { DIMENSION_LABELS, displayName } from "../savings/dimensions.ts";
import { useNames } from "../savings/queries.ts";
import { FilterSelect } from "./filter-select.tsx";
import { RangePicker } from "./range-picker.tsx";

export function FilterBar({ children }: { children?: ReactNode }) {
  const names = useNames().data;
  const keys = useApi("GET /api/keys").data?.keys ?? [];

  const select = (dimension: Dimension, values: string[] = []) => (
    <FilterSelect
      name={dimension}
      label={DIMENSION_LABELS[dimension]}
      options={values.map((value) => ({ value, label: displayName(dimension, value) }))}
      describe={(value) => displayName(dimension, value)}
    />
  );

  return (
    <search aria-label="Filters" className="flex flex-wrap justify-between gap-2">
      <RangePicker />
      <div className="grid grid-cols-2 gap-2 max-sm:w-full sm:flex sm:flex-wrap">
        {select("agent", names?.agents)}
        {select("tool", names?.tools)}
        {select("model", names?.models)}
        <FilterSelect
          name="key"
          label="Key"
          options={keys.map(({ id, name }) => ({ value: id, label: displayName("key", name) }))}
        />
        {children}
      </div>
    </search>
  );
}
