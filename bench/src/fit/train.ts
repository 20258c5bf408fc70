// biome-ignore-all lint/style/noNonNullAssertion: dense arithmetic over arrays of known size
import { type Features, type Network, scoreRow, scoreRows, softmax } from "@keepline/core/fitting";
import type { Evidence } from "./labels.ts";

export interface Example {
  features: Features;
  evidence: Evidence[];
  /** Evens out suites of different sizes. */
  weight: number;
}

const SETTINGS = { nodes: 32, epochs: 14, batch: 8, rate: 0.01, decay: 0.06, dropout: 0.2 };
/** A step sees the evidence, the rows that now score highest, and a sample that stands for the rest. */
const ROWS = { hardest: 70, sampled: 50, refreshEpochs: 3 };

/** Fits a network so that the softmax over an output's units puts its mass on the evidence. Seeded, so repeatable. */
export function train(examples: readonly Example[], random: () => number): Network {
  const { nodes, epochs, batch, rate } = SETTINGS;
  const { width } = examples[0]!.features;
  const filled = (length: number, scale: number) => Array.from({ length }, () => (random() - 0.5) * scale);
  const network = {
    hidden: filled(width * nodes, 0.3),
    biases: filled(nodes, 0.1),
    output: filled(nodes, 0.5),
  };
  const optimiser = new AdamW(network);
  const hardest = new Map<Example, number[]>();

  for (let epoch = 0; epoch < epochs; epoch++) {
    const shuffled = examples.map((example) => ({ example, key: random() })).sort((a, b) => a.key - b.key);
    shuffled.forEach(({ example }, at) => {
      if (epoch % ROWS.refreshEpochs === 1) {
        const scores = scoreRows(network, example.features);
        hardest.set(
          example,
          [...scores.keys()].sort((a, b) => scores[b]! - scores[a]!).slice(0, ROWS.hardest),
        );
      }
      addGradient(
        network,
        optimiser.gradient,
        example,
        sampleRows(example, hardest.get(example) ?? [], random),
        random,
      );
      if (at % batch === batch - 1) optimiser.step(rate * (1 - (epoch + at / examples.length) / epochs));
    });
  }
  const round = (values: number[]) => values.map((value) => Math.round(value * 1e4) / 1e4);
  return { hidden: round(network.hidden), biases: round(network.biases), output: round(network.output) };
}

/** One network whose score is the mean of several. It is steadier than any of them, at the sum of their cost. */
export function average(networks: Network[]): Network {
  const { nodes } = SETTINGS;
  const width = networks[0]!.hidden.length / nodes;
  const byFeature = Array.from({ length: width }, (_, feature) =>
    networks.flatMap(({ hidden }) => hidden.slice(feature * nodes, (feature + 1) * nodes)),
  );
  return {
    hidden: byFeature.flat(),
    biases: networks.flatMap(({ biases }) => biases),
    output: networks.flatMap(({ output }) => output.map((weight) => weight / networks.length)),
  };
}

/** Rows with the logarithm of how many rows each stands for. */
function sampleRows(
  { features, evidence }: Example,
  hardest: number[],
  random: () => number,
): Map<number, number> {
  const rows = new Map([...evidence.flat(2), ...hardest].map((row) => [row, 0]));
  const count = features.values.length / features.width;
  const stride = Math.max(1, count / ROWS.sampled);
  for (let at = 0; at < count; at += stride) {
    const row = Math.floor(at + random() * stride);
    if (row < count && !rows.has(row)) rows.set(row, Math.log(stride));
  }
  return rows;
}

function addGradient(
  network: Network,
  gradient: Network,
  example: Example,
  rows: Map<number, number>,
  random: () => number,
): void {
  const { nodes, dropout } = SETTINGS;
  const { values, width } = example.features;
  const mask = network.output.map(() => (random() < dropout ? 0 : 1 / (1 - dropout)));
  const thinned = { ...network, output: network.output.map((weight, node) => weight * mask[node]!) };
  const list = [...rows.keys()];
  const allSums = new Float64Array(list.length * nodes);
  const sumsAt = (at: number) => allSums.subarray(at * nodes, (at + 1) * nodes);
  const chances = softmax(
    Float32Array.from(
      list,
      (row, at) => scoreRow(thinned, example.features, row, sumsAt(at)) + rows.get(row)!,
    ),
  );
  const targets = targetsOf(example.evidence, new Map(list.map((row, at) => [row, chances[at]!])));

  const pull = new Float64Array(nodes);
  list.forEach((row, at) => {
    const error = (chances[at]! - (targets.get(row) ?? 0)) * example.weight;
    if (Math.abs(error) < 2e-4) return;
    for (let node = 0; node < nodes; node++) {
      const sum = allSums[at * nodes + node]!;
      pull[node] = sum > 0 ? error * thinned.output[node]! : 0;
      gradient.output[node]! += error * Math.max(0, sum) * mask[node]!;
      gradient.biases[node]! += pull[node]!;
    }
    for (let feature = 0; feature < width; feature++) {
      const value = values[row * width + feature]!;
      if (value !== 0)
        for (let node = 0; node < nodes; node++)
          gradient.hidden[feature * nodes + node]! += value * pull[node]!;
    }
  });
}

/** Each evidence string has an equal share. Where it stands in several places, the likelier ones get more of it. */
function targetsOf(evidence: Evidence[], chances: Map<number, number>): Map<number, number> {
  const targets = new Map<number, number>();
  for (const places of evidence) {
    const odds = places.map((rows) => Math.min(...rows.map((row) => chances.get(row)!)) + 1e-12);
    const total = odds.reduce((sum, value) => sum + value) * evidence.length;
    places.forEach((rows, at) => {
      for (const row of rows) targets.set(row, (targets.get(row) ?? 0) + odds[at]! / total / rows.length);
    });
  }
  return targets;
}

const PARTS = ["hidden", "biases", "output"] as const;

class AdamW {
  readonly gradient: Network;
  readonly #network: Network;
  readonly #mean: Network;
  readonly #variance: Network;
  #steps = 0;

  constructor(network: Network) {
    const zeros = () => ({
      hidden: network.hidden.map(() => 1e-12),
      biases: network.biases.map(() => 1e-12),
      output: network.output.map(() => 1e-12),
    });
    this.#network = network;
    [this.gradient, this.#mean, this.#variance] = [zeros(), zeros(), zeros()];
  }

  step(rate: number): void {
    this.#steps++;
    const correction = Math.sqrt(1 - 0.99 ** this.#steps) / (1 - 0.9 ** this.#steps);
    for (const part of PARTS) {
      const [weights, gradient, mean, variance] = [
        this.#network[part],
        this.gradient[part],
        this.#mean[part],
        this.#variance[part],
      ];
      for (let at = 0; at < weights.length; at++) {
        mean[at] = 0.9 * mean[at]! + 0.1 * gradient[at]!;
        variance[at] = 0.99 * variance[at]! + 0.01 * gradient[at]! ** 2;
        weights[at]! -=
          rate *
          ((correction * mean[at]!) / (Math.sqrt(variance[at]!) + 1e-3) + SETTINGS.decay * weights[at]!);
        gradient[at] = 0;
      }
    }
  }
}
