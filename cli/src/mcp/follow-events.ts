import { setTimeout as sleep } from "node:timers/promises";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { parseMessages } from "./message.ts";
import type { Receive } from "./upstream.ts";

const RECONNECT_MS = 1000;

export const isEventStream = (response: Response) =>
  response.ok && /^text\/event-stream/i.test(response.headers.get("content-type") ?? "");

interface Following {
  receive: Receive;
  /** Whether more is expected of a stream that has ended or broken. */
  shouldResume(lastEventId: string): boolean;
  resume(lastEventId: string): Promise<Response>;
}

/** Passes on the messages of an event stream, and of those that continue it. */
export async function followEvents(
  first: Response,
  { receive, shouldResume, resume }: Following,
): Promise<void> {
  let lastEventId = "";
  for (let response = first; response.body && isEventStream(response); response = await resume(lastEventId)) {
    const events = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    try {
      for await (const { id, event = "message", data } of events) {
        lastEventId = id ?? lastEventId;
        if (event === "message") parseMessages(data).forEach(receive);
      }
    } catch (error) {
      if (!shouldResume(lastEventId)) throw error;
    }
    if (!shouldResume(lastEventId)) return;
    await sleep(RECONNECT_MS);
  }
}
