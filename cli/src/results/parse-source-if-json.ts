import { parseSource } from "@keepline/runtime/messages";

export function parseSourceIfJson(text: string): unknown {
  try {
    return parseSource(text);
  } catch {
    return undefined;
  }
}
