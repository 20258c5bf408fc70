// The server from source, as a process that a test can kill. It sends its address to its parent.
import { startServer } from "../start-server.ts";
import { MIGRATIONS } from "./settings.ts";

const server = await startServer({ paths: { migrations: MIGRATIONS } });
process.once("disconnect", server.close);
process.send?.(server.url);
