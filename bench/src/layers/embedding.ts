import { Tokenizer } from "@huggingface/tokenizers";
import { InferenceSession, Tensor } from "onnxruntime-node";

/** sentence-transformers' model as ONNX. Keepline ranks with no embeddings, so it is an outside judge. */
const REPO = "Xenova/all-MiniLM-L6-v2";
const WINDOW_TOKENS = 254;

export type Embed = (text: string) => Promise<number[]>;

/** A text's embedding is the mean over all its tokens, read in windows of the length that the model was trained on. */
export async function loadEmbedder(): Promise<Embed> {
  const readJson = async (path: string) => (await download(path)).json();
  const tokenizer = new Tokenizer(await readJson("tokenizer.json"), await readJson("tokenizer_config.json"));
  const session = await InferenceSession.create(await (await download("onnx/model.onnx")).arrayBuffer(), {
    intraOpNumThreads: 1,
  });
  const row = (values: number[]) => new Tensor("int64", values, [1, values.length]);

  return async (text) => {
    const { ids } = tokenizer.encode(text);
    const inner = ids.slice(1, -1);
    const sum: number[] = [];
    for (let from = 0; from < inner.length; from += WINDOW_TOKENS) {
      const window = [...ids.slice(0, 1), ...inner.slice(from, from + WINDOW_TOKENS), ...ids.slice(-1)];
      const { last_hidden_state: states } = await session.run({
        input_ids: row(window),
        attention_mask: row(window.map(() => 1)),
        token_type_ids: row(window.map(() => 0)),
      });
      const width = states?.dims[2] ?? 0;
      for (let at = 0; at < window.length * width; at++)
        sum[at % width] = (sum[at % width] ?? 0) + Number(states?.data[at]);
    }
    return sum;
  };
}

async function download(path: string): Promise<Response> {
  const response = await fetch(
    `${process.env.HF_ENDPOINT || "https://huggingface.co"}/${REPO}/resolve/main/${path}`,
  );
  if (response.ok) return response;
  throw new Error(
    `The hub answered ${response.status} for ${REPO}/${path}. Run with --no-embedding to do without it.`,
  );
}

export function cosine(a: number[], b: number[]): number {
  const dot = a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
  return dot === 0 ? 0 : dot / Math.hypot(...a) / Math.hypot(...b);
}
