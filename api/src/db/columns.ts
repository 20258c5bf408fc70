import { bigint, customType, text, timestamp } from "drizzle-orm/pg-core";
import { workspaces } from "../workspaces/tables.ts";

/** Postgres refuses NUL in `text` and `jsonb`, so whatever a tool or a model wrote is kept as bytes. */
export function bytes() {
  return customType<{ data: Uint8Array }>({ dataType: () => "bytea" })();
}

export function instant() {
  return timestamp({ withTimezone: true });
}

export function count() {
  return bigint({ mode: "number" });
}

/** Rows with this column are exported and deleted with their workspace. */
export function workspaceId() {
  return text()
    .notNull()
    .references(() => workspaces.id, { onDelete: "cascade" });
}

/** A SHA-256 hash: hex in code, and half that size in the table and its indexes. */
export function digest() {
  return customType<{ data: string; driverData: Buffer }>({
    dataType: () => "bytea",
    toDriver: (hex) => Buffer.from(hex, "hex"),
    fromDriver: (value) => value.toString("hex"),
  })();
}
