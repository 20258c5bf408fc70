import { execFile } from "node:child_process";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { signUpTenant } from "@keepline/api/testing";
import { built, repositoryRoot, requires } from "@keepline/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { FAILURE, failedBuildLog, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";
import { startProduct } from "../testing/start-product.ts";

const sandbox = useSandbox();
const tool = (folder: string, name: string) => join(repositoryRoot, folder, "node_modules/.bin", name);

/** With the user's own npm settings and caches, which an install from git needs. */
async function npm(cwd: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)("npm", [...args, "--no-audit"], { cwd })).stdout.trim();
}

async function project(name: string, source: string): Promise<string> {
  const cwd = dirname(sandbox.write(`${name}/package.json`, '{"type":"module"}'));
  await npm(cwd, "install", source);
  return cwd;
}

describe.runIf(requires("a few minutes for installs (KEEPLINE_TEST_ALL=1)", process.env.KEEPLINE_TEST_ALL))(
  "keepline",
  () => {
    const SOURCES = {
      "npm pack": async () =>
        join(sandbox.home, await npm(repositoryRoot, "pack", "--silent", "--pack-destination", sandbox.home)),
      "a git URL": async () => `git+file://${repositoryRoot}`,
    };

    test.for(Object.keys(SOURCES))(
      "installs from %s, shrinks and serves",
      { timeout: 420_000 },
      async (source) => {
        const cwd = await project(source, await SOURCES[source]());
        const keepline = join(cwd, "node_modules/.bin/keepline");
        const shrink = [keepline, "shrink", "--intent", "why did the build fail?"];
        expect((await sandbox.run(shrink, { cwd, input: failedBuildLog })).stdout).toContain(FAILURE);

        const server = await startProduct(sandbox, [keepline, "serve"], { cwd });
        onTestFinished(async () => void (await server.stop()));
        const { api, key } = await signUpTenant(server.url);
        const env = { KEEPLINE_URL: server.url, KEEPLINE_API_KEY: key };
        const ref = refIn((await sandbox.run(shrink, { cwd, env, input: failedBuildLog })).stdout);
        expect((await api("POST", "/v1/expand", { ref, pattern: "TS2339" })).body.text).toContain(FAILURE);

        const [, script] = /src="(\/assets\/[^"]+)"/.exec((await api("GET", "/sign-up")).body);
        for (const path of [script, "/sdk.tgz", "/docs/swagger-ui-bundle.js"]) {
          expect((await api("GET", path)).body.length, path).toBeGreaterThan(10_000);
        }
        const loadRuntime =
          'import("onnxruntime-node").then(({ listSupportedBackends }) => console.log(listSupportedBackends()))';
        const inBundle = {
          cwd: join(cwd, "node_modules/keepline/dist"),
          env: { ORT_DISABLE_TELEMETRY: "1" },
        };
        expect((await sandbox.run(["node", "-e", loadRuntime], inBundle)).stdout).toContain("cpu");
      },
    );
  },
);

describe("the SDK's package", () => {
  const APP = `
    import { Keepline as Remote, type View } from "@keepline/sdk";
    import { Keepline } from "@keepline/sdk/local";

    // @ts-expect-error The types are real, not "any".
    export const wrong = () => new Remote({ timeoutMs: "soon" });
    const view: View = await new Keepline().shrink({ output: ${JSON.stringify(failedBuildLog)}, intent: "why did the build fail?" });
    console.log(view.mode);
  `;

  async function checkedProject(name: string, options: object): Promise<string> {
    const cwd = await project(name, await built("sdk"));
    sandbox.write(`${name}/app.ts`, APP);
    sandbox.write(
      `${name}/tsconfig.json`,
      JSON.stringify({ compilerOptions: { strict: true, target: "es2022", ...options } }),
    );
    expect(await sandbox.run([tool(".", "tsc")], { cwd })).toMatchObject({ status: 0, stdout: "" });
    return cwd;
  }

  test("type-checks and runs in a plain Node.js project", async () => {
    const typeRoots = [join(repositoryRoot, "node_modules/@types")];
    const cwd = await checkedProject("node", {
      module: "nodenext",
      lib: ["es2022"],
      types: ["node"],
      typeRoots,
    });
    expect(await sandbox.run(["node", "app.js"], { cwd })).toMatchObject({ stdout: "trimmed\n" });
  });

  test("type-checks and builds in a Vite project, with nothing of Node.js", async () => {
    const cwd = await checkedProject("vite", {
      module: "esnext",
      moduleResolution: "bundler",
      types: [],
      noEmit: true,
    });
    sandbox.write("vite/index.html", '<script type="module" src="/app.ts"></script>');
    const { status, stdout, stderr } = await sandbox.run([tool("web", "vite"), "build"], { cwd });
    expect(status, stderr).toBe(0);
    expect(stdout + stderr).not.toContain("externalized");
  });
});
