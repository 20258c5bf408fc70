import { createWriteStream } from "node:fs";
import { devNull } from "node:os";
import { startServer } from "@keepline/api";
import { MIGRATIONS } from "@keepline/api/testing/settings";

const server = await startServer({
  paths: { migrations: MIGRATIONS },
  logStream: createWriteStream(devNull),
});
process.on("message", () => {
  globalThis.gc?.();
  process.send?.(process.memoryUsage().heapUsed);
});
process.once("disconnect", () => server.close().then(() => process.exit()));
process.send?.(server.url);
