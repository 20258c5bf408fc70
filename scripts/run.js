import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Newer versions need a newer Node.js. It runs through npx, so that a fresh machine needs Node.js alone. */
export const pnpm = "npx --yes --prefer-offline pnpm@10.34.11";

/** npm hands its own flags down, and `npm install --global` from git must not make these installs global. */
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_config_(global|location|omit|dry_run)$/i.test(name),
);
/** Under another NODE_ENV, such as a test run's, Vite makes a development build. */
const env = { ...Object.fromEntries(inherited), NODE_ENV: "production" };

/**
 * Runs a command line in a folder of the repository, and shows its output only if it fails.
 * It goes through the shell, since on Windows `npm` and `npx` are scripts.
 *
 * @param {string} command
 */
export async function run(command, folder = ".") {
  const child = spawn(command, {
    shell: true,
    cwd: join(root, folder),
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`\`${command}\` failed in ${folder}:\n${output}`);
}
