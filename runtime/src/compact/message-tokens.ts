import { countTokens } from "@keepline/core";
import { asString, isObject } from "../messages/index.ts";

/** What the model does not read as text: signatures, ids, and the copies and records that frameworks attach. */
const UNREAD_KEYS = new Set(
  `role type status id call_id callId tool_call_id tool_use_id toolCallId signature encrypted_content encrypted_index
   cache_control prompt_cache_breakpoint extra_content providerOptions providerData
   lc_kwargs lc_namespace additional_kwargs response_metadata usage_metadata artifact`.split(/\s+/),
);
const ATTACHMENT =
  /^(?:input_)?(?:image|audio|file|media)|^(?:base64|redacted_thinking|computer_screenshot)$/;
/** About what providers charge for a large image. Its base64 is no measure of that. */
const ATTACHMENT_TOKENS = 1500;
const FRAME_TOKENS = 4;

/** About how many o200k_base tokens a message of any format takes in a request. */
export function messageTokens(message: unknown): number {
  const texts: string[] = [];
  let tokens = FRAME_TOKENS;
  const pending: [value: unknown, isArgument: boolean][] = [[message, false]];
  for (const [value, isArgument] of pending) {
    if (Array.isArray(value)) {
      for (const item of value) pending.push([item, isArgument]);
    } else if (!isObject(value)) {
      if (value !== undefined && value !== null) texts.push(String(value));
    } else if (ArrayBuffer.isView(value) || (!isArgument && ATTACHMENT.test(asString(value.type)))) {
      tokens += ATTACHMENT_TOKENS;
    } else {
      for (const [key, child] of Object.entries(value)) {
        if (isArgument) texts.push(key);
        else if (UNREAD_KEYS.has(key)) continue;
        // In a call's arguments and a JSON result, keys are text too and mean nothing to us.
        const holdsData = key === "input" || key === "args" || (key === "value" && value.type !== "content");
        pending.push([child, isArgument || holdsData]);
      }
    }
  }
  return tokens + countTokens(texts.join("\n"));
}

export function totalTokens(messages: readonly unknown[]): number {
  return messages.reduce<number>((sum, message) => sum + messageTokens(message), 0);
}
