import type { Integration } from "./integration.ts";
import { FAILURE, QUESTION, sdkSnippets } from "./sdk-snippets.ts";

export const sdk: Integration = {
  id: "sdk",
  label: "SDK",
  summary: "Shrinks a sample log. It needs Node.js and no model provider.",
  run: "Save the program, and run `node first-call.mjs`.",
  snippets: sdkSnippets({
    body: `const view = await keepline.shrink({
  output: log,
  tool: "run_tests",
  intent: "${QUESTION}",
  model: "claude-sonnet-4-5", // prices the saving
});
console.log(view.text);`,
  }),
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
    "intent": "${QUESTION}",
    "model": "claude-sonnet-4-5",
    "output": "'"$LOG"'${FAILURE}"
  }'`,
    },
  ],
};
