import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/dist/**"],
    // Suites start real databases and browsers, which is slow on a small, busy machine.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
