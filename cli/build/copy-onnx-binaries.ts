import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/run.js";

const BINARIES = "node_modules/onnxruntime-node/bin/napi-v6";
const source = join(root, "models", BINARIES);

/** Windows loads these two only for a GPU, and macOS has the same library under a shorter name. */
const UNUSED = /(DirectML\.dll|dxcompiler\.dll|libonnxruntime(\.\d+){3}\.dylib)$/;

/** All that ONNX Runtime is built for, such as "darwin/arm64". */
export const PLATFORMS = readdirSync(source).flatMap((system) =>
  readdirSync(join(source, system)).map((arch) => `${system}/${arch}`),
);

/** Depending on the package instead would run its install script, which downloads GPU libraries and fails offline. */
export function copyOnnxBinaries(platforms: string[]): void {
  for (const platform of platforms.filter((each) => PLATFORMS.includes(each))) {
    // A running server may have loaded a file that is there already.
    cpSync(join(source, platform), join(root, "dist", BINARIES, platform), {
      recursive: true,
      force: false,
      filter: (path) => !UNUSED.test(path),
    });
  }
}
