import type { Connection, Snippet } from "./integration.ts";

export const QUESTION = "why did the build fail?";
export const FAILURE = "FAIL checkout: expected 10.05, received 10.04";

interface Program {
  packages?: string[];
  imports?: string;
  /** Can use `keepline` and `log`. */
  body: string;
}

/** The install command, and a whole program that has a failed test log to shrink. */
export function sdkSnippets({ packages = [], imports, body }: Program) {
  return ({ url, key }: Connection): Snippet[] => [
    { label: "Install", code: ["npm install", `${url}/sdk.tgz`, ...packages].join(" ") },
    {
      label: "first-call.mjs",
      code: `import { Keepline } from "@keepline/sdk";
${imports ? `${imports}\n` : ""}
const keepline = new Keepline({
  url: "${url}",
  apiKey: "${key}",
  agent: "my-agent",
});

const passes = Array.from({ length: 1000 }, (_, i) => "PASS test " + i);
const log = passes.with(600, "${FAILURE}").join("\\n");

${body}
await keepline.shutdown();`,
    },
  ];
}
