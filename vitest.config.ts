import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**"],
    // Suites spend much of their time waiting for servers, so even two cores can run two.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Suites start real databases and browsers, which is slow on a small, busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
