packages: [core, runtime, models, api, sdk, web, cli, bench, testing]

engineStrict: true

overrides:
  # Later versions need Node.js 22.
  "@babel/helper-string-parser@>=8.0.0-0": 8.0.0-rc.3
  "@babel/helper-validator-identifier@>=8.0.0-0": 8.0.0-rc.3
  "@babel/parser@>=8.0.0-0": 8.0.0-rc.3
  "@babel/types@>=8.0.0-0": 8.0.0-rc.3
  ast-kit: 3.0.0-beta.1
  kysely: 0.28.21
  "knip>strip-json-comments": 5.0.3
  # The Agents SDK, a test dependency, asks for openai 7, which needs Node.js 22. It runs on 6.
  "@openai/agents>openai": 6.49.0
  "@openai/agents-core>openai": 6.49.0
  "@openai/agents-openai>openai": 6.49.0

ignoredBuiltDependencies:
  - "@scarf/scarf" # telemetry
  - esbuild # its binary comes as a package
  - onnxruntime-node # fetches GPU binaries
