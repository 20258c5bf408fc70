import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const repositoryRoot = fileURLToPath(new URL("../..", import.meta.url));

const OUTPUTS = { web: "web/dist", sdk: "sdk/dist/sdk.tgz", cli: "dist/keepline.js" };

/** The path of the dashboard's folder, the SDK's tarball or the command, from a build that all test files share. */
export async function built(part: keyof typeof OUTPUTS): Promise<string> {
  await promisify(execFile)(process.execPath, ["scripts/build.js", part], { cwd: repositoryRoot });
  return join(repositoryRoot, OUTPUTS[part]);
}
