export { aiSdk } from "./ai-sdk.ts";
export { langchain } from "./langchain.ts";
export { openaiAgents } from "./openai-agents.ts";
