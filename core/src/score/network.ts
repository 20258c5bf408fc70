import type { Features } from "./features.ts";

/** A network with one hidden layer, as it is stored. */
export interface Network {
  /** For each feature, its weight in each hidden node. */
  hidden: number[];
  biases: number[];
  output: number[];
}

/** The ranker: one network that needs no model, and one that also reads a cross-encoder's scores. */
export interface Weights {
  lexical: Network;
  withModel: Network;
}

/** Scores one row, and leaves the hidden nodes' sums in `sums`. Most features are 0, and those cost nothing. */
export function scoreRow(
  { hidden, biases, output }: Network,
  { values, width }: Features,
  row: number,
  sums: Float64Array,
): number {
  const nodes = biases.length;
  for (let node = 0; node < nodes; node++) sums[node] = biases[node]!;
  for (let feature = 0; feature < width; feature++) {
    const value = values[row * width + feature]!;
    if (value === 0) continue;
    for (let node = 0, at = feature * nodes; node < nodes; node += 4, at += 4) {
      sums[node]! += value * hidden[at]!;
      sums[node + 1]! += value * hidden[at + 1]!;
      sums[node + 2]! += value * hidden[at + 2]!;
      sums[node + 3]! += value * hidden[at + 3]!;
    }
  }
  let score = 0;
  for (let node = 0; node < nodes; node++) score += Math.max(0, sums[node]!) * output[node]!;
  return score;
}

export function scoreRows(network: Network, features: Features): Float32Array {
  const sums = new Float64Array(network.biases.length);
  const scores = new Float32Array(features.values.length / features.width);
  for (let row = 0; row < scores.length; row++) scores[row] = scoreRow(network, features, row, sums);
  return scores;
}

/** Turns scores into shares that sum to 1. */
export function softmax(scores: Float32Array, sharpness = 1): Float32Array {
  let max = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < scores.length; at++) if (scores[at]! > max) max = scores[at]!;
  const shares = new Float32Array(scores.length);
  let sum = 0;
  for (let at = 0; at < scores.length; at++) {
    shares[at] = Math.exp((scores[at]! - max) * sharpness);
    sum += shares[at]!;
  }
  for (let at = 0; at < scores.length; at++) shares[at]! /= sum;
  return shares;
}
