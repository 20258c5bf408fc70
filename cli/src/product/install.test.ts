import { execFile } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { signUpTenant } from "@keepline/api/testing";
import { FAILURE, repositoryRoot, requires } from "@keepline/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { LOG, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";
import { startProduct } from "../testing/start-product.ts";

const sandbox = useSandbox();
const PLATFORMS = ["linux/x64", "linux/arm64", "darwin/arm64", "win32/x64", "win32/arm64"];

/** With the user's own npm settings and caches, which an install from git needs. */
async function npm(cwd: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)("npm", [...args, "--no-audit"], { cwd })).stdout.trim();
}

const mayInstall = requires(
  "a few minutes for installs (KEEPLINE_TEST_ALL=1)",
  process.env.KEEPLINE_TEST_ALL,
);

describe.runIf(mayInstall)("keepline", () => {
  /** Each installs into a folder, and gives the folder that then holds `node_modules`. */
  const INSTALLS = {
    async "npm pack into a project"(cwd: string) {
      await npm(
        cwd,
        "install",
        join(cwd, await npm(repositoryRoot, "pack", "--silent", "--pack-destination", cwd)),
      );
      return cwd;
    },
    async "a git URL globally"(cwd: string) {
      await npm(cwd, "install", "--global", "--prefix", cwd, `git+file://${repositoryRoot}`);
      return join(cwd, "lib");
    },
  };

  test.for(Object.keys(INSTALLS))(
    "installs from %s, shrinks and serves",
    { timeout: 420_000 },
    async (way) => {
      const cwd = dirname(sandbox.write(`${way}/package.json`, "{}"));
      const bundle = join(await INSTALLS[way](cwd), "node_modules/keepline/dist");
      const keepline = ["node_modules/.bin/keepline", "bin/keepline"]
        .map((path) => join(cwd, path))
        .find(existsSync);
      const shrink = [keepline, "shrink", "--intent", "why did the build fail?"];
      expect((await sandbox.run(shrink, { cwd, input: LOG })).stdout).toContain(FAILURE);

      const server = await startProduct(sandbox, [keepline, "serve"], { cwd });
      onTestFinished(async () => void (await server.stop()));
      const { api, key } = await signUpTenant(server.url);
      const env = { KEEPLINE_URL: server.url, KEEPLINE_API_KEY: key };
      const ref = refIn((await sandbox.run(shrink, { cwd, env, input: LOG })).stdout);
      expect((await api("POST", "/v1/expand", { ref, pattern: "AssertionError" })).body.text).toContain(
        FAILURE,
      );

      const [, script] = /src="(\/assets\/[^"]+)"/.exec((await api("GET", "/sign-up")).body);
      for (const path of [script, "/sdk.tgz", "/docs/swagger-ui-bundle.js"]) {
        expect((await api("GET", path)).body.length, path).toBeGreaterThan(10_000);
      }
      const binaries = join(bundle, "node_modules/onnxruntime-node/bin/napi-v6");
      for (const platform of way.includes("pack") ? PLATFORMS : []) {
        const files = readdirSync(join(binaries, platform)).join();
        expect(files, platform).toMatch(/onnxruntime[.\w]*\.(so\.1|dylib|dll),onnxruntime_binding\.node/);
      }
      const loadRuntime =
        'import("onnxruntime-node").then(({ listSupportedBackends }) => console.log(listSupportedBackends()))';
      const inBundle = {
        cwd: bundle,
        env: { ORT_DISABLE_TELEMETRY: "1" },
      };
      expect((await sandbox.run(["node", "-e", loadRuntime], inBundle)).stdout).toContain("cpu");
    },
  );
});
