export { addMessage, type ConversationState, type Grown, type GrowOptions } from "./add-message.ts";
export type { AskModel, ModelRequest } from "./ask-model.ts";
export { type Compressed, type CompressOptions, compress } from "./compress.ts";
export { type ConversationOptions, LayeredConversation } from "./conversation.ts";
export { drillDown } from "./drill-down.ts";
export type { Layer, LayerMessage, Part, Place, Sentence, Source } from "./layer.ts";
export { type ModelScorer, type ModelScorerOptions, modelScorer } from "./model-scorer.ts";
export type { LayerOptions } from "./options.ts";
export {
  blend,
  centrality,
  defaultScorer,
  entities,
  recency,
  relevance,
  role,
  type SentenceScorer,
  tfIdf,
} from "./scorers.ts";
export type { Section } from "./sections.ts";
