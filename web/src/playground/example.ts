import type { Draft } from "./draft.ts";

const AREAS = ["cart", "search", "account", "catalog", "shipping", "reviews", "billing", "inventory"];
const TOPICS = [
  "routes",
  "schema",
  "cache",
  "events",
  "queries",
  "locale",
  "limits",
  "export",
  "hooks",
  "audit",
];

const passes = AREAS.flatMap((area, i) =>
  TOPICS.flatMap((topic, j) => [
    `[${area}] seeding fixtures for ${topic}: ${(i + 3) * (j + 7)} rows`,
    `PASS  src/${area}/${topic}.test.ts (${4 + ((i * 7 + j * 3) % 23)} tests) ${20 + ((i * 53 + j * 31) % 400)}ms`,
  ]),
);

const FAILURE = [
  "FAIL  src/checkout/tax.test.ts > rounds half a cent up",
  "AssertionError: expected 10.04 to equal 10.05",
  "    at roundTax (src/checkout/tax.ts:41:12)",
  "    at src/checkout/tax.test.ts:88:20",
];

export const EXAMPLE: Draft = {
  tool: "run_tests",
  intent: "why did the build fail?",
  output: [
    "$ npm test",
    ...passes.toSpliced(96, 0, ...FAILURE),
    "Test files: 1 failed, 80 passed",
    "exit code 1",
  ].join("\n"),
};
