import { startServer } from "@keepline/api";
import { serverPaths } from "./server-paths.ts";

const STOP_SIGNALS = ["SIGINT", "SIGTERM"];

export async function serve({ port = process.env.PORT, host = process.env.HOST }): Promise<void> {
  const server = await startServer({ env: { ...process.env, PORT: port, HOST: host }, paths: serverPaths });
  // The listeners stay while it drains: one Ctrl+C arrives twice, from the terminal and from npm.
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  console.log(`Keepline is running at ${server.url}`);
  await stopped;
  await server.close();
}
