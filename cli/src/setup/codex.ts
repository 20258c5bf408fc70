import { homedir } from "node:os";
import { join } from "node:path";
import { getAt } from "@keepline/runtime/messages";
import { parse, stringify, TomlError } from "smol-toml";
import type { Setup } from "./settings-file.ts";

/** Codex reaches Keepline through the gateway. Its settings only name the variables that hold the two keys. */
export function codexSetup(): Setup {
  const url = (process.env.KEEPLINE_URL || "http://127.0.0.1:8787").replace(/(\/v1)?\/*$/, "");
  const provider = {
    name: "Keepline",
    base_url: `${url}/v1`,
    wire_api: "responses",
    env_key: "OPENAI_API_KEY",
    http_headers: { "X-Keepline-Agent": "codex" },
    env_http_headers: { "X-Keepline-Key": "KEEPLINE_API_KEY" },
  };
  const notes = [
    `Codex then needs the server at ${url}, and KEEPLINE_API_KEY and OPENAI_API_KEY in its environment.`,
  ];

  function add(text: string): string {
    const [, mark = "", body = ""] = /^(\uFEFF?)(.*)$/s.exec(text) ?? [];
    const settings = read(body);
    const chosen = settings.model_provider;
    if (chosen && chosen !== "keepline") {
      notes.push(
        `Your model_provider stays "${chosen}". To use Keepline, change it, or run: codex -c model_provider=keepline`,
      );
    }
    // Text is only put around what is there, which keeps its comments. A top-level key must precede every table.
    const before = chosen ? "" : 'model_provider = "keepline"\n';
    const isThere = getAt(settings, ["model_providers", "keepline"]);
    const after = isThere ? "" : `\n${stringify({ model_providers: { keepline: provider } })}`;
    const lineEnd = body.includes("\r\n") ? "\r\n" : "\n";
    const added = [before, after].map((part) => part.replaceAll("\n", lineEnd)).join(body);
    read(added);
    return mark + added;
  }

  return {
    files: [{ path: join(process.env.CODEX_HOME || join(homedir(), ".codex"), "config.toml"), add }],
    notes,
  };
}

/** The library's own message goes on to quote the file, which may hold secrets. */
function read(text: string) {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new SyntaxError(`line ${error.line}: ${error.message.split("\n")[0]}.`);
  }
}
