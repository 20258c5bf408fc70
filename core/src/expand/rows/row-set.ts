export interface Cell {
  /** A JSON string's content, or else the value as written. */
  text: string;
  /** Keeps null, "null" and "" apart when rows are counted by value. */
  label: string;
  /** A JSON null, a missing key, or a table's empty cell. */
  isNull: boolean;
}

/** A table or a JSON array. */
export interface RowSet {
  /** Tells the model which rows are meant: "the table at lines 3-90". */
  name: string;
  length: number;
  /** A table's header, which every page of rows repeats. */
  header?: string;
  columnNames(): string[];
  /** One cell for each row. Undefined when there is no such column. */
  column(name: string): Cell[] | undefined;
  showRow(index: number): string;
  /** What the result itself says about holding only a part of the rows. */
  partialNotice(): string | undefined;
}

/** Models often get a name's case or spacing wrong. An exact match comes first. */
export function findName(names: readonly string[], wanted: string): number {
  const loose = (name: string) => name.toLowerCase().replace(/[\s_*`]+/g, "");
  const exact = names.indexOf(wanted);
  return exact >= 0 ? exact : names.map(loose).indexOf(loose(wanted));
}
