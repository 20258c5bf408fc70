import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Playwright wants the browser's full path. Undefined where there is no `chromium` on the PATH. */
export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);
