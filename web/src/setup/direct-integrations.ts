import type { Connection, Integration, Snippet } from "./integration.ts";

export function installSdk({ url }: Connection, ...packages: string[]): Snippet {
  return { label: "Install", code: ["npm install", `${url}/sdk.tgz`, ...packages].join(" ") };
}

export function createClient({ url, key }: Connection): string {
  return `const keepline = new Keepline({
  url: "${url}",
  apiKey: "${key}",
  agent: "my-agent",
});`;
}

export const sdk: Integration = {
  id: "sdk",
  label: "TypeScript SDK",
  summary: "Shrinks a sample log. It needs Node.js and no model provider.",
  run: "Run `node first-call.mjs`.",
  snippets: (connection) => [
    installSdk(connection),
    {
      label: "first-call.mjs",
      code: `import { Keepline } from "@keepline/sdk";

${createClient(connection)}

const lines = Array.from({ length: 1000 }, (_, i) => "PASS test " + i);
lines[600] = "FAIL checkout: expected 10.05, received 10.04";

const view = await keepline.shrink({
  tool: "run_tests",
  intent: "why did the build fail?",
  model: "claude-sonnet-4-5", // prices the saving
  output: lines.join("\\n"),
});
console.log(view.text);
await keepline.shutdown();`,
    },
  ],
};

export const curl: Integration = {
  id: "curl",
  label: "curl",
  summary: "Shrinks a sample log with one HTTP request, as any language can.",
  run: "Paste it into a terminal.",
  snippets: ({ url, key }) => [
    {
      label: "Terminal",
      code: `LOG=$(printf 'PASS test %s\\\\n' $(seq 1000))

curl ${url}/v1/shrink \\
  -H "Authorization: Bearer ${key}" \\
  -H "Content-Type: application/json" \\
  -d '{
    "agent": "my-agent",
    "tool": "run_tests",
    "intent": "why did the build fail?",
    "model": "claude-sonnet-4-5",
    "output": "'"$LOG"'FAIL checkout: expected 10.05, received 10.04"
  }'`,
    },
  ],
};
