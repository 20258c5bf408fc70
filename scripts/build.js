// Builds one part (`web`, `sdk` or, by default, `cli`, which holds the other two) if its sources changed.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import lockfile from "proper-lockfile";
import { fingerprint } from "./fingerprint.js";
import { pnpm, root, run } from "./run.js";

const SHARED_SOURCES = ["core", "scripts", "package.json", "pnpm-lock.yaml", "tsconfig.base.json"];
const stamps = join(root, ".cache/build");

/** @type {Record<string, { label: string, sources: string[], output: string, needs?: string[], pack?: boolean }>} */
const PARTS = {
  web: { label: "the dashboard", sources: ["web"], output: "web/dist/index.html" },
  sdk: {
    label: "the SDK",
    sources: ["sdk", "runtime", "tsconfig.sdk.json"],
    output: "sdk/dist/sdk.tgz",
    pack: true,
  },
  cli: {
    label: "the server and the command",
    sources: ["cli", "api", "models", "migrations", "examples/samples", "web", "sdk", "runtime"],
    output: "dist/keepline.js",
    needs: ["web", "sdk"],
  },
};

/** @param {string} name */
async function build(name) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". Choose one of ${Object.keys(PARTS).join(", ")}.`);
  await Promise.all((part.needs ?? []).map(build));

  // Test files ask for the build at the same time: one makes it while the others wait.
  const stamp = join(stamps, name);
  const release = await lockfile.lock(stamp, {
    realpath: false,
    retries: { retries: 3000, factor: 1, minTimeout: 200 },
  });
  try {
    const sources = fingerprint([...SHARED_SOURCES, ...part.sources]);
    const output = join(root, part.output);
    if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;

    console.error(`Building ${part.label}…`);
    for (const stale of [stamp, output]) rmSync(stale, { force: true });
    await run("npm run build", name);
    // pnpm packs from the folder that it publishes, which is beside the tarball.
    if (part.pack) await run(`${pnpm} pack --out ../${basename(output)}`, name);
    writeFileSync(stamp, sources);
  } finally {
    await release();
  }
}

mkdirSync(stamps, { recursive: true });
await build(process.argv[2] ?? "cli");
