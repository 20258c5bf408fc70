import { type Line, lineKey } from "../accounting/counts.ts";
import { sha256 } from "../ids.ts";

/** Gives the id under which the calls of a line of the rollups are found. Stored calls have it: it must never change. */
export function lineIds(workspaceId: string): (line: Line) => string {
  const ids = new Map<string, string>();
  return (line) => {
    const key = lineKey(line);
    const id = ids.get(key) ?? sha256(`${workspaceId}\0${key}`).slice(0, 32);
    ids.set(key, id);
    return id;
  };
}
