import { BUILT_FILES } from "../catalog.ts";
import { OnnxGraph } from "./onnx-graph.ts";
import type { Matrix, Weights } from "./safetensors.ts";

export interface ModelConfig {
  model_type: "bert" | "xlm-roberta";
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
}

const ARCHITECTURES = {
  bert: { body: "bert", pooler: "bert.pooler.dense", classifier: "classifier", firstPosition: 0 },
  "xlm-roberta": {
    body: "roberta",
    pooler: "classifier.dense",
    classifier: "classifier.out_proj",
    firstPosition: 2,
  },
};

/** Larger weights overflow the 16-bit sums of x86 chips without VNNI, and scores would differ by machine. */
const WEIGHT_LIMIT = 64;
const EMBEDDING_LIMIT = 127;

/** Builds an int8 graph that maps one sequence's tokens, positions and segments to a logit. */
export async function buildGraph(config: ModelConfig, weights: Weights) {
  const { body, pooler, classifier, firstPosition } = ARCHITECTURES[config.model_type];
  const graph = new OnnxGraph();
  const vector = async (name: string) => graph.constant((await weights.floats(name)).values);

  async function lookUp(table: string, input: string, firstRow = 0) {
    const { values, rows, columns } = await weights.floats(`${body}.embeddings.${table}.weight`);
    const usedRows = graph.constant(values.subarray(firstRow * columns), [rows - firstRow, columns]);
    return graph.apply("Gather", [usedRows, graph.input(input)]);
  }

  async function dense(name: string, x: string) {
    const matrix = await weights.quantized(`${name}.weight`, WEIGHT_LIMIT);
    const weight = graph.constant(transpose(matrix), [matrix.columns, matrix.rows]);
    const bias = await vector(`${name}.bias`);
    return graph.apply("DynamicQuantizeMatMul", [x, weight, graph.constant(matrix.scales), "", bias]);
  }

  async function addAndNormalize(name: string, x: string, residual: string) {
    const affine = [await vector(`${name}.LayerNorm.weight`), await vector(`${name}.LayerNorm.bias`)];
    const sum = graph.apply("Add", [x, residual]);
    return graph.apply("LayerNormalization", [sum, ...affine], { epsilon: config.layer_norm_eps });
  }

  async function layer(name: string, queries: string, x: string) {
    const projections = [
      await dense(`${name}.attention.self.query`, queries),
      await dense(`${name}.attention.self.key`, x),
      await dense(`${name}.attention.self.value`, x),
    ];
    const heads = graph.apply("MultiHeadAttention", projections, { num_heads: config.num_attention_heads });
    const mixed = await dense(`${name}.attention.output.dense`, heads);
    const attended = await addAndNormalize(`${name}.attention.output`, mixed, queries);
    const widened = graph.apply("Gelu", [await dense(`${name}.intermediate.dense`, attended)]);
    return addAndNormalize(`${name}.output`, await dense(`${name}.output.dense`, widened), attended);
  }

  const words = await weights.quantized(`${body}.embeddings.word_embeddings.weight`, EMBEDDING_LIMIT);
  const tokens = graph.input("tokens");
  const embedded = graph.apply("Mul", [
    graph.toFloat(
      graph.apply("Gather", [graph.mapped(BUILT_FILES.weights, [words.rows, words.columns]), tokens]),
    ),
    graph.apply("Gather", [graph.constant(words.scales, [words.rows, 1]), tokens]),
  ]);
  const placed = graph.apply("Add", [
    await lookUp("position_embeddings", "positions", firstPosition),
    await lookUp("token_type_embeddings", "segments"),
  ]);

  let x = await addAndNormalize(`${body}.embeddings`, embedded, placed);
  for (let index = 0; index < config.num_hidden_layers; index++) {
    // The classifier reads only the first token, so the last layer computes no other.
    const isLast = index === config.num_hidden_layers - 1;
    const queries = isLast ? graph.apply("Gather", [x, graph.constant(Int32Array.of(0))], { axis: 1 }) : x;
    x = await layer(`${body}.encoder.layer.${index}`, queries, x);
  }
  graph.output("logit", await dense(classifier, graph.apply("Tanh", [await dense(pooler, x)])));
  return { graph: graph.serialize(), cosineGraph: buildCosineGraph(words), mappedWeights: words.values };
}

/** Maps two lists of tokens to the cosines of their embeddings, which need no scales. */
function buildCosineGraph({ rows, columns }: Matrix<Int8Array>): Uint8Array {
  const graph = new OnnxGraph();
  const table = graph.mapped(BUILT_FILES.weights, [rows, columns]);
  const directions = ["words", "query"].map((input) =>
    graph.apply("LpNormalization", [graph.toFloat(graph.apply("Gather", [table, graph.input(input)]))]),
  );
  graph.output("cosines", graph.apply("Gemm", directions, { transB: 1 }));
  return graph.serialize();
}

function transpose({ values, rows, columns }: Matrix<Int8Array>): Int8Array {
  const result = new Int8Array(values.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      result[column * rows + row] = values[row * columns + column] ?? 0;
    }
  }
  return result;
}
