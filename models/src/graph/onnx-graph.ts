import { PbfWriter } from "pbf";

type Values = Float32Array | Int8Array | Int32Array;
type Attributes = Record<string, number>;

/** Operators that are ONNX Runtime's own, not the standard's. */
const RUNTIME_OPERATORS = new Set(["DynamicQuantizeMatMul", "MultiHeadAttention", "Gelu"]);
const RUNTIME_DOMAIN = "com.microsoft";
const DATA_TYPE = { float: 1, int8: 3, int32: 6 };
const ATTRIBUTE_TYPE = { float: 1, int: 2 };

/** Writes an ONNX model. The field numbers are those of onnx.proto. */
export class OnnxGraph {
  readonly #graph = new PbfWriter();
  #names = 0;

  /** An int32 input of any shape. */
  input(name: string): string {
    this.#valueInfo(11, name, DATA_TYPE.int32);
    return name;
  }

  output(name: string, value: string): void {
    this.#node("Identity", [value], name, {});
    this.#valueInfo(12, name, DATA_TYPE.float);
  }

  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const name = `v${this.#names++}`;
    this.#node(operator, inputs, name, attributes);
    return name;
  }

  constant(values: Values, shape = [values.length]): string {
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    return this.#tensor(dataTypeOf(values), shape, (tensor) => tensor.writeBytesField(9, bytes));
  }

  /** An int8 tensor in a file beside the model. The runtime maps it, so threads and processes share its memory. */
  mapped(file: string, shape: number[]): string {
    return this.#tensor(DATA_TYPE.int8, shape, (tensor) => {
      message(tensor, 13, (entry) => {
        entry.writeStringField(1, "location");
        entry.writeStringField(2, file);
      });
      tensor.writeVarintField(14, 1);
    });
  }

  toFloat(value: string): string {
    return this.apply("Cast", [value], { to: DATA_TYPE.float });
  }

  serialize(): Uint8Array {
    const model = new PbfWriter();
    model.writeVarintField(1, 8);
    for (const [domain, version] of [["", 17] as const, [RUNTIME_DOMAIN, 1] as const]) {
      message(model, 8, (opset) => {
        opset.writeStringField(1, domain);
        opset.writeVarintField(2, version);
      });
    }
    this.#graph.writeStringField(2, "cross-encoder");
    model.writeBytesField(7, this.#graph.finish());
    return model.finish();
  }

  #node(operator: string, inputs: string[], output: string, attributes: Attributes): void {
    message(this.#graph, 1, (node) => {
      for (const input of inputs) node.writeStringField(1, input);
      node.writeStringField(2, output);
      node.writeStringField(4, operator);
      for (const [name, value] of Object.entries(attributes)) {
        message(node, 5, (attribute) => {
          const isInt = Number.isInteger(value);
          attribute.writeStringField(1, name);
          if (isInt) attribute.writeVarintField(3, value);
          else attribute.writeFloatField(2, value);
          attribute.writeVarintField(20, isInt ? ATTRIBUTE_TYPE.int : ATTRIBUTE_TYPE.float);
        });
      }
      if (RUNTIME_OPERATORS.has(operator)) node.writeStringField(7, RUNTIME_DOMAIN);
    });
  }

  #tensor(dataType: number, shape: number[], writeData: (tensor: PbfWriter) => void): string {
    const name = `c${this.#names++}`;
    message(this.#graph, 5, (tensor) => {
      for (const size of shape) tensor.writeVarintField(1, size);
      tensor.writeVarintField(2, dataType);
      tensor.writeStringField(8, name);
      writeData(tensor);
    });
    return name;
  }

  #valueInfo(field: number, name: string, dataType: number): void {
    message(this.#graph, field, (info) => {
      info.writeStringField(1, name);
      message(info, 2, (type) => message(type, 1, (tensor) => tensor.writeVarintField(1, dataType)));
    });
  }
}

function dataTypeOf(values: Values): number {
  if (values instanceof Float32Array) return DATA_TYPE.float;
  return values instanceof Int8Array ? DATA_TYPE.int8 : DATA_TYPE.int32;
}

function message(parent: PbfWriter, field: number, write: (child: PbfWriter) => void): void {
  parent.writeMessage(field, () => write(parent), undefined);
}
