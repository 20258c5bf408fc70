import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { built } from "@keepline/testing";
import { afterAll, beforeAll } from "vitest";

export interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
}

/** The command that runs a TypeScript file from any folder. */
export const TSX = [process.execPath, "--import", createRequire(import.meta.url).resolve("tsx")];

export type Sandbox = ReturnType<typeof useSandbox>;

/** A temporary home folder for one test file, with the built `keepline` on the PATH and none of the user's settings. */
export function useSandbox() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "keepline-test-")));
  const env = {
    HOME: home,
    PATH: [join(home, "bin"), process.env.PATH].join(delimiter),
    HF_HUB_OFFLINE: "1",
    npm_config_update_notifier: "false",
    npm_config_audit: "false",
  };

  beforeAll(async () => {
    mkdirSync(join(home, "bin"));
    symlinkSync(await built("cli"), join(home, "bin/keepline"));
  }, 300_000);
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  function start([program = "", ...args]: string[], options: RunOptions = {}) {
    return spawn(program, args, { cwd: options.cwd ?? home, env: { ...env, ...options.env } });
  }

  async function run(command: string[], options: RunOptions = {}) {
    const child = start(command, options);
    child.stdin.on("error", () => {}).end(options.input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { stdout, stderr, status: Number(status) };
  }

  return {
    home,
    env,
    start,
    run,
    keepline: (args: string[], options?: RunOptions) => run(["keepline", ...args], options),
    /** Writes a file under the home folder, and gives its path. */
    write(name: string, content: string | Uint8Array): string {
      const path = join(home, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
  };
}
