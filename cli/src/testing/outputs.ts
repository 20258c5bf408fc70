import { REF_PATTERN } from "@keepline/core/protocol";
import { failedBuildLog } from "@keepline/testing";

export const LOG = failedBuildLog(1, 56_000);
/** On line 301 of the log. Nothing about a failure points to it. */
export const ROUTINE_LINE = LOG.split("\n")[300];

export const orders = Array.from({ length: 1000 }, (_, id) => ({
  id,
  customer: id === 617 ? "Zanzibar Spice Traders" : `Customer ${id}`,
  status: id % 3 ? "shipped" : "open",
  total: 10 + (id % 90),
}));

/** As a server in another language would write it: JavaScript can hold neither number. */
export const EXACT_RECORD = '{"id":9007199254740993,"price":1.10,"customer":"Quetzal Imports"}';
export const exactOrdersJson = `{"orders":[${EXACT_RECORD},${JSON.stringify(orders).slice(1)}}`;

export function refIn(text: string): string {
  const ref = REF_PATTERN.exec(text)?.[0];
  if (!ref) throw new Error(`There is no reference in: ${text.slice(0, 200)}`);
  return ref;
}
