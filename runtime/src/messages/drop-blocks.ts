import { asObject, asObjects, type JsonObject } from "./json.ts";
import { withClassOf } from "./with-class-of.ts";

/** Removes content blocks, and the messages that then hold neither content nor calls. */
export function dropBlocks<Message>(
  messages: readonly Message[],
  isDropped: (block: JsonObject) => boolean,
): Message[] {
  return messages.flatMap((message) => {
    const { content: before, tool_calls } = asObject(message);
    if (!asObjects(before).some(isDropped)) return [message];
    const content = asObjects(before).filter((block) => !isDropped(block));
    return content.length + asObjects(tool_calls).length > 0
      ? [withClassOf(message, { ...message, content })]
      : [];
  });
}
