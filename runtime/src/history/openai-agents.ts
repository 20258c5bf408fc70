import { asObject, asString, type HistoryFormat, openaiResponses, textParts } from "../messages/index.ts";

/** The OpenAI Agents SDK's `AgentInputItem`: a Responses item under other names. */
export const openaiAgents: HistoryFormat = {
  readMessage(message) {
    const item = asObject(message);
    const type = asString(item.type).replace(/_result$/, "_output");
    const reading = openaiResponses.readMessage({ ...item, type, call_id: item.callId });
    for (const { parts } of reading.results)
      parts.push(...textParts(asObject(item.output).text, ["output", "text"]));
    return reading;
  },

  dropThinking: openaiResponses.dropThinking,
};
