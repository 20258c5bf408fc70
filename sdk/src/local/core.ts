// Naming what the SDK needs lets a bundler leave out the rest of the engine's package.
export { expand, shrink } from "@keepline/core";
