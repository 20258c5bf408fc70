// The providers' message formats behind one interface. It has no dependencies, so that the SDK stays thin.
export { anthropic } from "./anthropic.ts";
export { canonicalJson } from "./canonical-json.ts";
export { composeIntent, SUMMARY_START, userRequest } from "./compose-intent.ts";
export { deriveConversationId } from "./derive-conversation-id.ts";
export {
  expandDefinition,
  isKeeplineExpand,
} from "./expand-definition.ts";
export {
  type FoundCall,
  type FoundResult,
  findCalls,
  findToolUse,
  replaceResults,
} from "./find-tool-use.ts";
export { groupMessages } from "./group-messages.ts";
export { declareIntent, parseArguments, takeIntent, withIntentProperty } from "./intent-argument.ts";
export {
  asArray,
  asCount,
  asObject,
  asObjects,
  asString,
  getAt,
  isObject,
  type JsonObject,
  type JsonPath,
  setAt,
} from "./json.ts";
export type {
  FormatName,
  HistoryFormat,
  MessageFormat,
  MessageReading,
  ResultReading,
  TextPart,
  ToolAnswer,
  ToolCall,
  ToolReading,
} from "./message-format.ts";
export { openaiChat } from "./openai-chat.ts";
export { openaiResponses } from "./openai-responses.ts";
export { parseSource, printSource } from "./source-json.ts";
export { splitUsage } from "./split-usage.ts";
export { textParts, visibleText } from "./text-parts.ts";
