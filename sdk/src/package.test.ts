import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { startTestServer, type TestServer } from "@keepline/api/testing";
import { REF_PATTERN } from "@keepline/core/protocol";
import {
  built,
  failedBuildLog,
  type MockProvider,
  repositoryRoot,
  startMockProvider,
} from "@keepline/testing";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const FRAMEWORKS = [
  "ai",
  "@ai-sdk/anthropic",
  "@anthropic-ai/sdk",
  "openai",
  "langchain",
  "@langchain/core",
  "@langchain/anthropic",
  "@openai/agents",
];
const root = mkdtempSync(join(tmpdir(), "keepline-sdk-"));
/** A project that has the SDK and nothing else. */
const project = join(root, "project");
const installed = join(project, "node_modules/@keepline/sdk");
let server: TestServer;
let provider: MockProvider;
let settings: Record<string, string>;

/** No setting of this machine reaches the program, so it can talk only to the test's own servers. */
function node(cwd: string, args: string[], env = {}) {
  return promisify(execFile)(process.execPath, args, { cwd, env: { ...settings, ...env } });
}
const evaluate = async (code: string, env = {}) =>
  (await node(project, ["--input-type=module", "-e", code], env)).stdout;

beforeAll(async () => {
  const sdkTarball = await built("sdk");
  [server, provider] = await Promise.all([startTestServer({ paths: { sdkTarball } }), startMockProvider()]);
  settings = { KEEPLINE_URL: server.url, KEEPLINE_API_KEY: (await server.signUp()).key };

  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  const flags = ["--no-audit", "--no-fund", "--noproxy=127.0.0.1", `--cache=${join(root, "cache")}`];
  await promisify(execFile)("npm", ["install", `${server.url}/sdk.tgz`, ...flags], { cwd: project });
}, 300_000);

afterAll(async () => {
  await Promise.all([server.close(), provider.close()]);
  rmSync(root, { recursive: true });
});

/** The code that importing a file loads at once. */
function loadedBy(file: string, files = new Map<string, string>()) {
  const code = readFileSync(file, "utf8");
  files.set(file, code);
  for (const [, path] of code.matchAll(/^(?:import|export) (?:.* from )?"([^"]+)";$/gm)) {
    expect(path).toMatch(/^\./);
    if (!files.has(join(dirname(file), path))) loadedBy(join(dirname(file), path), files);
  }
  return files;
}

describe("the packed SDK", () => {
  it("has no dependencies", () => {
    const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
    expect(Object.keys(packages)).toEqual(["", "node_modules/@keepline/sdk"]);
  });

  it.each(["index.js", "local.js"])("loads under 25 KB gzipped for %s", (entry) => {
    const code = [...loadedBy(join(installed, entry)).values()].join("");
    expect(code).toContain("KeeplineClient = class");
    expect(gzipSync(code).length).toBeLessThan(25_000);
  });

  it("type-checks in a plain Node.js project, and type-checks and builds in a Vite project", async () => {
    const source = `import { Keepline, s3Store, type View } from "@keepline/sdk";
      import { offload } from "@keepline/sdk/offload";
      const store = s3Store({ bucket: "bucket" });
      export const view: Promise<View> = new Keepline({ apiKey: "key", store }).shrink({ output: { up: true } });
      export const offloaded = offload([], { store });
      // @ts-expect-error
      new Keepline({ timeoutMs: "soon" });`;
    const others = ["local", "node", "compact", "layers"].map(
      (name) => `export * as ${name} from "@keepline/sdk/${name}";`,
    );
    writeFileSync(join(project, "browser.ts"), source);
    writeFileSync(join(project, "server.ts"), [source, ...others].join("\n"));
    writeFileSync(join(project, "index.html"), '<script type="module" src="/browser.ts"></script>');

    const tsc = [join(repositoryRoot, "node_modules/typescript/bin/tsc"), "--noEmit", "--strict"];
    const nodeTypes = [
      "--lib",
      "es2023",
      "--types",
      "node",
      "--typeRoots",
      join(repositoryRoot, "node_modules/@types"),
    ];
    await node(project, [...tsc, "server.ts", "--module", "nodenext", ...nodeTypes]);
    await node(project, [
      ...tsc,
      "browser.ts",
      "--module",
      "esnext",
      "--moduleResolution",
      "bundler",
      "--lib",
      "es2022,dom",
    ]);
    const { stdout, stderr } = await node(project, [
      join(repositoryRoot, "web/node_modules/vite/bin/vite.js"),
      "build",
    ]);
    expect(stdout + stderr).not.toContain("externalized");
  });

  it("replays and expands from a folder in another process, and lets each exit with no shutdown", async () => {
    const shrink = `const keepline = new Keepline({ store: "file://${root}/store" });
      const view = await keepline.shrink({ conversationId: "chat", callId: "call_0", output: process.env.LOG });
      console.log(view.text, await keepline.expand({ ref: view.ref }));`;
    const env = { LOG: failedBuildLog() };
    const first = await evaluate(`import { Keepline } from "@keepline/sdk/local"; ${shrink}`, env);
    expect(first).toMatch(REF_PATTERN);
    expect(first).toContain(env.LOG.slice(0, 10_000));
    expect(await evaluate(`import { Keepline } from "@keepline/sdk"; ${shrink}`, env)).toBe(first);
  });

  it("finds AWS credentials in a profile", async () => {
    const file = join(root, "credentials");
    writeFileSync(file, "[default]\naws_access_key_id = PROFILE\naws_secret_access_key = secret\n");
    const code = `import { s3Store } from "@keepline/sdk";
      const fetch = async (url, { headers }) => (console.log(headers.get("authorization")), new Response());
      await s3Store({ bucket: "bucket", fetch }).get("key");`;
    const env = {
      AWS_SHARED_CREDENTIALS_FILE: file,
      AWS_CONFIG_FILE: file,
      AWS_EC2_METADATA_DISABLED: "true",
    };
    expect(await evaluate(code, env)).toContain("Credential=PROFILE/");
  });
});

describe("the examples", () => {
  const examples = join(root, "examples");
  beforeAll(() => {
    cpSync(join(repositoryRoot, "examples"), examples, {
      recursive: true,
      filter: (path) => !path.endsWith("node_modules"),
    });
    cpSync(installed, join(examples, "node_modules/@keepline/sdk"), { recursive: true });
    for (const name of FRAMEWORKS) {
      mkdirSync(dirname(join(examples, "node_modules", name)), { recursive: true });
      symlinkSync(
        realpathSync(join(repositoryRoot, "sdk/node_modules", name)),
        join(examples, "node_modules", name),
      );
    }
  });

  it("quickstart shows a view and expands a cut part", async () => {
    const [view, expansion] = (await node(examples, ["quickstart.mjs"])).stdout.split(
      /\d+ tokens became \d+ \(cut\)/,
    );
    expect(view).toContain("--max-heap-size");
    expect(view).not.toContain(expansion.trim().split("\n").slice(2).join("\n"));
    expect(expansion).toMatch(/\n {2}--\w+/);
  });

  it.each(["ai", "anthropic", "openai-chat", "openai-responses", "langchain", "openai-agents"])(
    "%s runs its agent on a view",
    async (name) => {
      provider.reset();
      provider.script({ calls: [{ name: "list_v8_options" }] }, { text: "Use --max-heap-size." });
      const { stdout } = await node(examples, [`${name}.mjs`], {
        ANTHROPIC_API_KEY: "test",
        ANTHROPIC_BASE_URL: provider.anthropicUrl + (name === "ai" ? "/v1" : ""),
        OPENAI_API_KEY: "test",
        OPENAI_BASE_URL: provider.openaiUrl,
        OPENAI_AGENTS_DISABLE_TRACING: "1",
      });
      const [{ text }] = provider.requests[1].results;
      expect(text).toMatch(REF_PATTERN);
      expect(text).toContain("--max-heap-size");
      expect(stdout).toBe("Use --max-heap-size.\n");
    },
  );
});
