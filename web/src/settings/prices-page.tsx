import type { Price, Rates } from "@keepline/core/contracts";
import { api } from "../api/client.ts";
import { useApi } from "../api/hooks.ts";
import { formatExactMoney } from "../format/money.ts";
import { formatName } from "../format/text.ts";
import { useIsOwner } from "../session/session.ts";
import { Badge } from "../ui/badge.tsx";
import { type Column, DataTable } from "../ui/data-table.tsx";
import { DialogButton } from "../ui/dialog-button.tsx";
import { Empty } from "../ui/empty.tsx";
import { Field } from "../ui/field.tsx";
import type { FormValues } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { QueryState } from "../ui/query-state.tsx";

const RATES: [keyof Rates, string][] = [
  ["input", "Input"],
  ["cacheWrite", "Cache write"],
  ["cacheRead", "Cache read"],
  ["output", "Output"],
];

const SOURCES = {
  list: <Badge>List price</Badge>,
  custom: <Badge tone="marked">Your price</Badge>,
  unknown: <Badge tone="loss">No price</Badge>,
};

const COLUMNS: Column<Price>[] = [
  {
    header: "Model",
    cell: ({ model, source }) => (
      <>
        <bdi className="mr-2 font-medium">{formatName(model)}</bdi>
        {SOURCES[source]}
      </>
    ),
  },
  ...RATES.map(
    ([name, header]): Column<Price> => ({
      header,
      kind: "number",
      cell: ({ rates }) => (rates ? formatExactMoney(rates[name]) : "–"),
    }),
  ),
];

const ACTIONS: Column<Price> = {
  header: "Actions",
  kind: "actions",
  cell: (price) => (
    <div className="inline-flex gap-2">
      {price.source === "custom" && (
        <DialogButton
          danger
          label="Remove"
          title="Remove your price?"
          submitLabel="Remove price"
          onSubmit={() => api("DELETE /api/prices", { query: { model: price.model } })}
        >
          <p>
            {price.listRates ? "The list price applies again." : "This model's savings will show as tokens."}
          </p>
        </DialogButton>
      )}
      <PriceButton price={price} />
    </div>
  ),
};

export function PricesPage() {
  const prices = useApi("GET /api/prices");
  const isOwner = useIsOwner();
  return (
    <Panel
      title="Prices"
      description="US dollars for a million tokens. A change applies to past figures too."
      actions={isOwner && <PriceButton />}
    >
      <QueryState
        query={prices}
        height={140}
        empty={(data) =>
          data.prices.length === 0 && (
            <Empty title="No models yet">A model is listed once a call names it.</Empty>
          )
        }
      >
        {(data) => (
          <DataTable
            label="Prices"
            columns={isOwner ? [...COLUMNS, ACTIONS] : COLUMNS}
            rows={data.prices}
            rowKey={({ model }) => model}
          />
        )}
      </QueryState>
    </Panel>
  );
}

function save({ text }: FormValues) {
  const rate = (name: keyof Rates) => Number(text(name));
  const rates = {
    input: rate("input"),
    cacheWrite: rate("cacheWrite"),
    cacheRead: rate("cacheRead"),
    output: rate("output"),
  };
  return api("PUT /api/prices", { body: { model: text("model"), rates } });
}

function PriceButton({ price }: { price?: Price }) {
  return (
    <DialogButton
      label={price ? "Set price" : "Add model"}
      title="Dollars for a million tokens"
      submitLabel="Save price"
      onSubmit={save}
    >
      <Field
        label="Model"
        name="model"
        required
        maxLength={200}
        readOnly={Boolean(price)}
        defaultValue={price?.model}
      />
      <div className="grid grid-cols-2 gap-4">
        {RATES.map(([name, label]) => (
          <Field
            key={name}
            label={label}
            name={name}
            type="number"
            required
            min={0}
            step="any"
            defaultValue={price?.rates?.[name]}
          />
        ))}
      </div>
    </DialogButton>
  );
}
