import { asObject, asString, type JsonObject } from "@keepline/runtime/messages";
import { parseObject } from "../parse-object.ts";
import { applyDelta } from "./apply-delta.ts";
import type { ServerEvent, StreamJoiner } from "./dialect.ts";
import { editEvent, namedEvent, type ReadEvent } from "./edit-event.ts";

interface StreamedBlock {
  block: JsonObject;
  inputJson: string;
  /** Its index in the client's stream. A hidden call has none. */
  shownAt: number | undefined;
}

const newRound = () => ({
  message: {} as JsonObject,
  blocks: new Map<unknown, StreamedBlock>(),
  closing: [] as ReadEvent[],
  state: "open" as "open" | "complete" | "failed",
});

export function joinAnthropicStreams(hiddenTool: string | undefined): StreamJoiner {
  let round = newRound();
  let rounds = 0;
  let shownBlocks = 0;

  function pushBlockEvent(read: ReadEvent): ServerEvent[] {
    const { type, index, content_block, delta } = read.data;
    if (type === "content_block_start") {
      const block = asObject(content_block);
      const isHidden = block.type === "tool_use" && block.name === hiddenTool;
      round.blocks.set(index, { block, inputJson: "", shownAt: isHidden ? undefined : shownBlocks++ });
    }
    const streamed = round.blocks.get(index);
    if (!streamed) return [read.event];
    const { type: _, partial_json, citation, ...fields } = asObject(delta);
    streamed.inputJson += asString(partial_json);
    streamed.block = applyDelta(streamed.block, citation ? { citations: [citation] } : fields);
    return streamed.shownAt === undefined ? [] : [editEvent(read, { index: streamed.shownAt })];
  }

  function noteEnding({ delta, usage }: JsonObject): void {
    const counts = Object.entries(asObject(usage)).filter(([, count]) => count !== null);
    const { message } = round;
    round.message = {
      ...message,
      ...asObject(delta),
      usage: { ...asObject(message.usage), ...Object.fromEntries(counts) },
    };
  }

  return {
    startRound() {
      round = newRound();
      rounds++;
    },

    push(event) {
      const data = parseObject(event.data) ?? {};
      switch (data.type) {
        case "message_start":
          round.message = asObject(data.message);
          return rounds === 1 ? [event] : [];
        case "content_block_start":
        case "content_block_delta":
        case "content_block_stop":
          return pushBlockEvent({ event, data });
        case "message_delta":
        case "message_stop":
          noteEnding(data);
          round.closing.push({ event, data });
          if (data.type === "message_stop") round.state = "complete";
          return [];
        default:
          if (data.type === "error") round.state = "failed";
          return [event];
      }
    },

    readRound() {
      const content = [...round.blocks.values()].map(({ block, inputJson }) =>
        inputJson ? { ...block, input: parseObject(inputJson) ?? {} } : block,
      );
      return { response: { ...round.message, content }, state: round.state };
    },

    say(text) {
      const index = shownBlocks++;
      return [
        namedEvent({ type: "content_block_start", index, content_block: { type: "text", text: "" } }),
        namedEvent({ type: "content_block_delta", index, delta: { type: "text_delta", text } }),
        namedEvent({ type: "content_block_stop", index }),
      ];
    },

    finish({ stop_reason, usage }) {
      const asSent = rounds === 1 && stop_reason === round.message.stop_reason;
      return round.closing.map((read) =>
        asSent || read.data.type !== "message_delta"
          ? read.event
          : editEvent(read, { delta: { ...asObject(read.data.delta), stop_reason }, usage }),
      );
    },

    fail: (body) => [namedEvent({ ...body, type: "error" })],
  };
}
