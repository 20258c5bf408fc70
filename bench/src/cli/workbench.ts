import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { built } from "@keepline/testing";

export const SIZES = { "40 KB": 40_000, "400 KB": 400_000, "4 MB": 4_000_000 };
export const INTENT = "which requests failed?";

/** Linux's own figure. Node.js's `maxRSS` would start at the size of the process that forked it. */
const NOTE_PEAK = `process.on("exit", () => {
  const fs = require("node:fs");
  fs.writeFileSync(__dirname + "/status", process.platform === "linux" ? fs.readFileSync("/proc/self/status") : "");
});`;

export type Workbench = Awaited<ReturnType<typeof openWorkbench>>;

/** A temporary home folder, and how to start the command in it. */
export async function openWorkbench() {
  const keepline = await built("cli");
  const folder = mkdtempSync(join(tmpdir(), "keepline-bench-"));

  function write(name: string, text: string): string {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }

  return {
    folder,
    write,
    env: { PATH: process.env.PATH ?? "", HOME: folder, HF_HUB_OFFLINE: "1" },
    keepline,
    /** Node.js's arguments to run it under the cap. */
    capped: ["--max-old-space-size=512", "--require", write("note-peak.cjs", NOTE_PEAK), keepline],
    /** Of the command that ended last. */
    peakMb: () =>
      Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(join(folder, "status"), "utf8"))?.[1]) / 1024),
    close: () => rmSync(folder, { recursive: true }),
  };
}

export const rounded = (value: number) => Number(value.toFixed(1));
