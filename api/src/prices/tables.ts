import type { Rates } from "@keepline/core/contracts";
import { json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { workspaceId } from "../db/columns.ts";

export const customPrices = pgTable(
  "custom_prices",
  { workspaceId: workspaceId(), model: text().notNull(), rates: json().$type<Rates>().notNull() },
  (table) => [primaryKey({ columns: [table.workspaceId, table.model] })],
);
