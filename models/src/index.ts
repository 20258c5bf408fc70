export { MODEL_NAMES } from "./catalog.ts";
export { createModels, type ModelOptions, type Models } from "./create-models.ts";
export { describeModelEvent, type ModelEvent } from "./model-event.ts";
