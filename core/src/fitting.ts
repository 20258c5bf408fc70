// The ranker's parts, for fitting its weights on the very features that it serves with.

export { readCall } from "./gate/call.ts";
export { type Analysis, analyse } from "./score/analysis.ts";
export { computeFeatures, type Features } from "./score/features.ts";
export { addModelFeatures } from "./score/model-features.ts";
export { type Network, scoreRow, scoreRows, softmax } from "./score/network.ts";
export { readQuery } from "./score/query.ts";
export { chancesFrom } from "./score/rank.ts";
export { readWithModel } from "./score/rerank.ts";
