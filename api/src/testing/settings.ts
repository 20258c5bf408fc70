import { fileURLToPath } from "node:url";

export const MIGRATIONS = fileURLToPath(new URL("../../../migrations", import.meta.url));

/** One worker and no models, so that a server starts quickly and needs no network. */
export const TEST_SETTINGS = {
  PORT: "0",
  KEEPLINE_WORKERS: "1",
  KEEPLINE_PRELOAD: "none",
  HF_HUB_OFFLINE: "1",
};
