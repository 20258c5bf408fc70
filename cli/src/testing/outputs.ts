import { REF_PATTERN } from "@keepline/core/protocol";

export const FAILURE =
  "src/billing/invoice.ts(88,14): error TS2339: Property 'taxRate' does not exist on type 'Invoice'.";
/** On line 301 of the log. Nothing about a failure points to it. */
export const ROUTINE_LINE = "Fetched package module-300@1.6.0 from the cache in 20 ms";

export const failedBuildLog = [
  ...Array.from(
    { length: 900 },
    (_, n) => `Fetched package module-${n}@1.${n % 7}.0 from the cache in ${n % 40} ms`,
  ),
  "> tsc --build",
  FAILURE,
  "Process completed with exit code 2.",
  ...Array.from({ length: 80 }, (_, n) => `Removed the temporary folder cache-${n}`),
  "",
].join("\n");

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
