import { join } from "node:path";

export function dataFiles(dataDir: string) {
  return {
    database: join(dataDir, "database"),
    /** Holds the path of the socket on which the lock's owner serves the database. */
    socketName: join(dataDir, "socket-path"),
  };
}
