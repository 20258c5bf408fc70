import { createParser } from "eventsource-parser";
import type { ServerEvent } from "../dialects/dialect.ts";

export function printEvents(events: ServerEvent[]): string {
  return events
    .map(
      ({ event, data }) =>
        `${event ? `event: ${event}\n` : ""}data: ${data.replaceAll("\n", "\ndata: ")}\n\n`,
    )
    .join("");
}

/** Passes each event of a stream through `edit`. What arrives together leaves together, and keep-alive comments stay. */
export async function* relayEvents(
  body: AsyncIterable<Uint8Array>,
  edit: (event: ServerEvent) => ServerEvent[],
) {
  const decoder = new TextDecoder();
  let relayed = "";
  const parser = createParser({
    onEvent(event) {
      relayed += printEvents(edit(event));
    },
    onComment(comment) {
      relayed += `: ${comment}\n\n`;
    },
  });
  for await (const chunk of body) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    if (relayed) yield relayed;
    relayed = "";
  }
  // Some servers end without the blank line after their last event.
  parser.feed("\n\n");
  if (relayed) yield relayed;
}
