import { sampleOutput } from "./sample-output.ts";

export const FAILURE = "AssertionError: expected the invoice total to be 42, but it was 41";

/** A log that Keepline trims. Each seed gives another text. */
export function failedBuildLog(seed = 1, length = 30_000): string {
  const noise = (part: number) =>
    sampleOutput("log", length / 2, seed * 2 + part).replaceAll("ERROR", "INFO");
  return `${noise(0)}\nFAIL src/invoice.test.ts\n${FAILURE}\n${noise(1)}\nProcess completed with exit code 1.\n`;
}
