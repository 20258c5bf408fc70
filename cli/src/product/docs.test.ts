// Runs the blocks of the README and the docs that follow `<!-- run -->` or `<!-- run: text to expect -->`.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { signUpTenant } from "@keepline/api/testing";
import { built, repositoryRoot, sampleOutput } from "@keepline/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import sdk from "../../../sdk/package.json" with { type: "json" };
import { LOG } from "../testing/outputs.ts";
import { TSX, useSandbox } from "../testing/sandbox.ts";
import { type Product, startProduct } from "../testing/start-product.ts";

const MARKED_BLOCK = /^<!-- run(?:: (.*))? -->\n+```(sh|js|ts)\n([\s\S]*?)^```$/gm;
const RUNNERS = {
  sh: { file: "example.sh", command: ["bash", "-euo", "pipefail"] },
  js: { file: "example.mjs", command: [process.execPath] },
  ts: { file: "example.mts", command: TSX },
};

const pages = ["README.md", ...readdirSync(join(repositoryRoot, "docs")).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ name, text: readFileSync(join(repositoryRoot, name), "utf8") }))
  .filter(({ text }) => /^\s*<!-- run/m.test(text));

const sandbox = useSandbox();
let server: Product;

beforeAll(async () => {
  await sandbox.run(["npm", "install", await built("sdk")]);
  for (const name of [...Object.keys(sdk.peerDependencies), "zod"]) {
    const link = join(sandbox.home, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(repositoryRoot, "sdk/node_modules", name), link);
  }
  server = await startProduct(sandbox);
});
afterAll(() => server?.stop());

test.for(pages)("the examples of $name run", { timeout: 180_000 }, async ({ name, text }) => {
  const blocks = [...text.replaceAll("http://127.0.0.1:8787", server.url).matchAll(MARKED_BLOCK)];
  expect(blocks, "each mark must stand right above an sh, js or ts block").toHaveLength(
    text.match(/^\s*<!-- run/gm).length,
  );

  const cwd = dirname(sandbox.write(`${name}/build.log`, LOG));
  sandbox.write(`${name}/notes.md`, sampleOutput("prose", 12_000));
  sandbox.write(`${name}/package.json`, "{}");
  cpSync(join(repositoryRoot, "examples"), join(cwd, "examples"), {
    recursive: true,
    filter: (path) => !path.includes("node_modules"),
  });
  const { key } = await signUpTenant(server.url);
  const env = {
    KEEPLINE_URL: server.url,
    KEEPLINE_API_KEY: key,
    KEEPLINE_DATA_DIR: join(sandbox.home, ".keepline"),
  };

  for (const [, expected = "", language, code] of blocks) {
    const { file, command } = RUNNERS[language];
    const { status, stdout, stderr } = await sandbox.run(
      [...command, sandbox.write(`${name}/${file}`, code)],
      { cwd, env },
    );
    expect(status, `${code}\n${stderr}`).toBe(0);
    expect(stdout + stderr, code).toContain(expected);
    // The SDK spares an agent its faults, so a broken example would still exit with 0.
    expect(stderr, code).not.toContain("[keepline]");
  }
});
