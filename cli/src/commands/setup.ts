import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { CommandError, EXIT_USAGE } from "../command-error.ts";
import { describe } from "../report.ts";
import { claudeCodeSetup } from "../setup/claude-code.ts";
import { codexSetup } from "../setup/codex.ts";
import type { SettingsFile } from "../setup/settings-file.ts";

export async function setup(
  agent: "claude-code" | "codex",
  options: { write?: boolean; project?: boolean },
): Promise<void> {
  if (agent === "codex" && options.project)
    throw new CommandError("--project is for claude-code only.", EXIT_USAGE);
  const { files, notes } = agent === "codex" ? codexSetup() : claudeCodeSetup(options);

  // Every file is checked before any is written.
  const changes = files.map((file) => ({ ...file, text: changedText(file) }));
  for (const { path, text, add } of changes) {
    if (text === undefined) {
      console.log(`${path} has Keepline's settings already.\n`);
      continue;
    }
    if (options.write) {
      mkdirSync(dirname(path), { recursive: true });
      await writeFileAtomic(path, text, existsSync(path) ? {} : { mode: 0o600 });
    }
    // Only the addition is shown, since the rest of the file may hold secrets.
    console.log(`${options.write ? "Added to" : "To add to"} ${path}:\n\n${add("")}`);
  }
  for (const note of notes) console.log(note);
  if (changes.some(({ text }) => text)) {
    console.log(
      options.write
        ? "The settings apply from the next session."
        : "Nothing was changed. Add --write to write these settings.",
    );
  }
}

function changedText({ path, add }: SettingsFile): string | undefined {
  try {
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    const before = existsSync(path) ? decoder.decode(readFileSync(path)) : "";
    const after = add(before);
    return after === before ? undefined : after;
  } catch (error) {
    throw new CommandError(`Cannot add to ${path}, so nothing was changed: ${describe(error)}`);
  }
}
