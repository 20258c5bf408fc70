import type { ReactNode } from "react";

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** `number` aligns right. `actions` also hides the header. */
  kind?: "number" | "actions";
  /** On a phone, takes a whole line of its card. */
  isWide?: boolean;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
}

/** On a phone each row becomes a card: the first cell is its title, and the others carry their headers. */
export function DataTable<Row>({ label, columns, rows, rowKey }: DataTableProps<Row>) {
  return (
    <div className="relative md:overflow-x-auto">
      <table aria-label={label} className="w-full max-md:block">
        <thead className="text-xs text-muted max-md:sr-only">
          <tr>
            {columns.map(({ header, kind }) => (
              <th
                key={header}
                scope="col"
                className={`px-3 py-2 font-medium whitespace-nowrap first:pl-5 last:pr-5 ${kind ? "text-right" : "text-left"}`}
              >
                <span className={kind === "actions" ? "sr-only" : undefined}>{header}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-md:block">
          {rows.map((row) => (
            <tr
              key={rowKey(row)}
              className="relative grid-cols-3 gap-x-3 gap-y-2 border-t has-[[data-row-link]:hover]:bg-page has-[[data-row-link][aria-current]]:bg-sunken max-md:grid max-md:px-5 max-md:py-3"
            >
              {columns.map((column, index) => (
                <Cell key={column.header} column={column} isTitle={index === 0}>
                  {column.cell(row)}
                </Cell>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cell<Row>({
  column,
  isTitle,
  children,
}: {
  column: Column<Row>;
  isTitle: boolean;
  children: ReactNode;
}) {
  const hasNoHeader = isTitle || column.kind === "actions";
  return (
    <td
      data-header={hasNoHeader ? undefined : column.header}
      className={[
        "min-w-0 max-md:empty:hidden md:h-12 md:px-3 md:py-1.5 md:first:pl-5 md:last:pr-5",
        column.kind ? "tabular-nums md:text-right md:whitespace-nowrap" : "wrap-anywhere md:min-w-28",
        hasNoHeader || column.isWide ? "col-span-full" : "",
        hasNoHeader
          ? ""
          : "before:text-xs before:text-muted max-md:before:block max-md:before:content-[attr(data-header)]",
      ].join(" ")}
    >
      {children}
    </td>
  );
}
