import { hashFields, type Sha256 } from "../replay/hash-fields.ts";
import type { HistoryFormat } from "./message-format.ts";

/**
 * Names a conversation by its first user message and the id of its first call, which tells apart runs that open alike.
 * So the id changes once, with the first call, before there is any result. The system prompt, which often holds a date, does not count.
 */
export async function deriveConversationId(
  format: HistoryFormat,
  messages: readonly unknown[],
  sha256?: Sha256,
): Promise<string> {
  let opening: string | undefined;
  let firstCallId: string | undefined;
  for (const message of messages) {
    const { role, text, calls } = format.readMessage(message);
    if (role === "user") opening ??= text;
    firstCallId = calls[0]?.id;
    if (firstCallId !== undefined) break;
  }
  return `conv_${(await hashFields([opening, firstCallId], "", sha256)).slice(0, 24)}`;
}
