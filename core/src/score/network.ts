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

/** Room for the features of one row that are not 0. Most are, and those cost nothing. */
const inputs = new Float64Array(256);
const offsets = new Int32Array(256);

/** Scores one row, and leaves the hidden nodes' sums in `sums`. Their number is a multiple of 8. */
export function scoreRow(
  { hidden, biases, output }: Network,
  { values, width }: Features,
  row: number,
  sums: Float64Array,
): number {
  const nodes = biases.length;
  let count = 0;
  for (let feature = 0; feature < width; feature++) {
    const value = values[row * width + feature]!;
    if (value === 0) continue;
    inputs[count] = value;
    offsets[count++] = feature * nodes;
  }
  // Eight sums at a time stay in registers, which halves the time.
  for (let node = 0; node < nodes; node += 8) {
    // biome-ignore format: one line for each job reads better than eight
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let input = 0; input < count; input++) {
      const value = inputs[input]!;
      const at = offsets[input]! + node;
      a += value * hidden[at]!;
      b += value * hidden[at + 1]!;
      c += value * hidden[at + 2]!;
      d += value * hidden[at + 3]!;
      e += value * hidden[at + 4]!;
      f += value * hidden[at + 5]!;
      g += value * hidden[at + 6]!;
      h += value * hidden[at + 7]!;
    }
    sums[node] = a;
    sums[node + 1] = b;
    sums[node + 2] = c;
    sums[node + 3] = d;
    sums[node + 4] = e;
    sums[node + 5] = f;
    sums[node + 6] = g;
    sums[node + 7] = h;
  }
  let score = 0;
  for (let node = 0; node < nodes; node++) {
    sums[node]! += biases[node]!;
    if (sums[node]! > 0) score += sums[node]! * output[node]!;
  }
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
  for (let at = 0; at < scores.length; at++) shares[at] = Math.exp((scores[at]! - max) * sharpness);
  normalise(shares);
  return shares;
}

/** Scales values in place so that they sum to 1. */
export function normalise(values: Float32Array): void {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]!;
  for (let at = 0; at < values.length; at++) values[at]! /= sum;
}
