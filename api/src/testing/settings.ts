import { fileURLToPath } from "node:url";

export const MIGRATIONS = fileURLToPath(new URL("../../../migrations", import.meta.url));

/** One worker and no models, so that a server starts quickly and needs no network. */
export const TEST_SETTINGS = {
  PORT: "0",
  KEEPLINE_WORKERS: "1",
  KEEPLINE_PRELOAD: "none",
  HF_HUB_OFFLINE: "1",
  // Nothing can listen on port 0, so no test reaches a real provider by mistake.
  KEEPLINE_OPENAI_URL: "http://127.0.0.1:0",
  KEEPLINE_ANTHROPIC_URL: "http://127.0.0.1:0",
};
