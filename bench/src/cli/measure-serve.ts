import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Workbench } from "./workbench.ts";

/** How long `serve` takes to listen, on the embedded database. Its workers' memory is not counted. */
export async function measureServe({ capped, env, folder, peakMb }: Workbench) {
  const rows: Record<string, object> = {};
  for (const name of ["serve, first start", "serve, next start"]) {
    const startedAt = performance.now();
    const child = spawn(process.execPath, [...capped, "serve", "--port", "0"], {
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    let ms = Number.NaN;
    createInterface(child.stdout).on("line", (line) => {
      if (!line.includes("is running at")) return;
      ms = Math.round(performance.now() - startedAt);
      child.kill();
    });
    await once(child, "close");
    rows[name] = { ms, "peak MB": peakMb() };
  }
  return rows;
}
