import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** Debian keeps Postgres's programs off the PATH. */
const DEBIAN_FOLDER = "/usr/lib/postgresql";

/** Sized for a small server, as Postgres's manual advises. Every setting of durability keeps its default. */
const SETTINGS = "-c shared_buffers=1GB -c max_wal_size=4GB";

/** A Postgres of its own, with fsync on. It is stopped when the process exits, and deleted unless it has a `keptFolder`. */
export async function startPostgres(keptFolder?: string): Promise<string> {
  const folder = keptFolder ? resolve(keptFolder) : mkdtempSync(join(tmpdir(), "keepline-load-"));
  mkdirSync(folder, { recursive: true });
  const version = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).at(-1) : undefined;
  const env = { PATH: `${process.env.PATH}:${DEBIAN_FOLDER}/${version}/bin` };
  // Postgres refuses to run as root.
  const id = (flag: string) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  const user = process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, ["-D", folder, ...args], {
      ...user,
      env,
      cwd: folder,
      stdio: ["ignore", "ignore", "inherit"],
    });

  const port = await freePort();
  if (readdirSync(folder).length === 0)
    run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  run("pg_ctl", "-l", "log", "-w", "start", "-o", `-h 127.0.0.1 -p ${port} -k ${folder} ${SETTINGS}`);
  process.once("exit", () => {
    run("pg_ctl", "-m", keptFolder ? "fast" : "immediate", "stop");
    if (!keptFolder) rmSync(folder, { recursive: true });
  });
  return `postgres://postgres@127.0.0.1:${port}/postgres`;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
