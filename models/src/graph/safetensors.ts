import type { FileHandle } from "node:fs/promises";

interface Entry {
  shape: number[];
  data_offsets: [number, number];
}

export interface Matrix<Values> {
  values: Values;
  rows: number;
  columns: number;
}

export interface Weights {
  floats(name: string): Promise<Matrix<Float32Array>>;
  /** Each row as whole numbers from -limit to limit, with the scale that restores it. */
  quantized(name: string, limit: number): Promise<Matrix<Int8Array> & { scales: Float32Array }>;
}

/** Rows read at once: the largest table has 384 MB, and the thread must stay free for requests. */
const ROWS_PER_READ = 1024;

/** Reads the float32 tensors of a safetensors file. A vector is a matrix of one column. */
export async function readSafetensors(file: FileHandle): Promise<Weights> {
  const read = async (position: number, bytes: number) =>
    (await file.read(new Uint8Array(bytes), 0, bytes, position)).buffer.buffer;
  const headerBytes = new DataView(await read(0, 8)).getUint32(0, true);
  const header: Record<string, Entry> = JSON.parse(new TextDecoder().decode(await read(8, headerBytes)));

  function locate(name: string) {
    const entry = header[name];
    if (!entry) throw new Error(`The model has no tensor named ${name}.`);
    const [rows = 1, columns = 1] = entry.shape;
    const start = 8 + headerBytes + entry.data_offsets[0];
    const readRows = async (first: number, count: number) =>
      new Float32Array(await read(start + first * columns * 4, count * columns * 4));
    return { rows, columns, readRows };
  }

  return {
    async floats(name) {
      const { rows, columns, readRows } = locate(name);
      return { values: await readRows(0, rows), rows, columns };
    },
    async quantized(name, limit) {
      const { rows, columns, readRows } = locate(name);
      const values = new Int8Array(rows * columns);
      const scales = new Float32Array(rows);
      for (let first = 0; first < rows; first += ROWS_PER_READ) {
        const floats = await readRows(first, Math.min(ROWS_PER_READ, rows - first));
        for (let at = 0, row = first; at < floats.length; at += columns, row++) {
          scales[row] = quantize(floats.subarray(at, at + columns), values.subarray(row * columns), limit);
        }
      }
      return { values, scales, rows, columns };
    },
  };
}

function quantize(row: Float32Array, into: Int8Array, limit: number): number {
  let largest = 0;
  for (let i = 0; i < row.length; i++) largest = Math.max(largest, Math.abs(row[i] ?? 0));
  const scale = largest / limit || 1;
  for (let i = 0; i < row.length; i++) into[i] = Math.floor((row[i] ?? 0) / scale + 0.5);
  return scale;
}
