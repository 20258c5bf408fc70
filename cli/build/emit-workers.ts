import type { Rolldown } from "tsdown";

const WORKER_URL = /new URL\("(\.[^"]*worker\.ts)", import\.meta\.url\)/g;

/** Makes an entry of each file named as `new URL("./some-worker.ts", import.meta.url)`, and points the URL at it. */
export function emitWorkers(): Rolldown.Plugin {
  return {
    name: "emit-workers",
    transform: {
      filter: { code: 'worker.ts"' },
      handler(code, importer) {
        return code.replace(WORKER_URL, (_, id: string) => {
          const fileName = `${id.split("/").at(-1)?.replace(/\.ts$/, ".js")}`;
          this.emitFile({ type: "chunk", id, importer, fileName });
          return `new URL("./${fileName}", import.meta.url)`;
        });
      },
    },
  };
}
