// A build serves the machine that made it, but a tarball may be installed on any other.
import { copyOnnxBinaries, PLATFORMS } from "./copy-onnx-binaries.ts";

copyOnnxBinaries(PLATFORMS);
