#!/usr/bin/env node
import module from "node:module";
import { join } from "node:path";
import { CommanderError } from "commander";
import { cacheDir } from "./cache-dir.ts";
import { CommandError, EXIT_FAILURE, EXIT_USAGE } from "./command-error.ts";
import { program } from "./program.ts";
import { report } from "./report.ts";

// From Node.js 22 on, this spares later runs the compiling of whatever a command goes on to load.
(module as { enableCompileCache?(dir: string): void }).enableCompileCache?.(join(cacheDir, "code"));

// A reader such as `head` may leave early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") report(error);
  process.exit(error.code === "EPIPE" ? process.exitCode : EXIT_FAILURE);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Claude Code takes status 2 from a hook as a veto of the tool call.
    const isUsage = error.exitCode !== 0 && program.args[0] !== "hook";
    process.exitCode = isUsage ? EXIT_USAGE : error.exitCode;
  } else {
    report(error);
    process.exitCode = error instanceof CommandError ? error.exitCode : EXIT_FAILURE;
  }
}

// A wrapped server's open streams must not keep the command alive once its output is written.
process.stdout.write("", () => process.exit());
