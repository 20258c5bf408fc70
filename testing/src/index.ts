export { AWKWARD_OUTPUTS } from "./awkward-outputs.ts";
export { built, repositoryRoot } from "./built.ts";
export { chromiumPath } from "./chromium-path.ts";
export { FAILURE, failedBuildLog } from "./failed-build-log.ts";
export type { MockTurn, MockUsage, ProviderApi } from "./provider/dialect.ts";
export {
  type MockProvider,
  type RecordedRequest,
  type ScriptedTurn,
  startMockProvider,
} from "./provider/start-mock-provider.ts";
export { requires } from "./requires.ts";
export { SAMPLE_FORMATS, type SampleFormat, sampleOutput } from "./sample-output.ts";
