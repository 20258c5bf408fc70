import type { JsonObject } from "@keepline/runtime/messages";
import { printSource } from "@keepline/runtime/messages";
import type { ServerEvent } from "./dialect.ts";

/** An event and its data, parsed. */
export interface ReadEvent {
  event: ServerEvent;
  data: JsonObject;
}

/** The event with some fields changed. Where they have those values already, it keeps its bytes. */
export function editEvent({ event, data }: ReadEvent, fields: JsonObject): ServerEvent {
  const unchanged = Object.entries(fields).every(([field, value]) => data[field] === value);
  return unchanged ? event : { ...event, data: printSource({ ...data, ...fields }) };
}

export function namedEvent(data: JsonObject & { type: string }): ServerEvent {
  return { event: data.type, data: printSource(data) };
}
