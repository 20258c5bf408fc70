import { putIfAbsent } from "./put-if-absent.ts";
import { s3Store } from "./s3-store.ts";
import type { Store } from "./store.ts";

/** A store, or its URL: `file:///var/lib/keepline` or `s3://bucket/prefix?region=…&endpoint=…`. */
export type StoreSource = Store | string | URL;

export function openStore(source: StoreSource): Store {
  if (typeof source !== "string" && !(source instanceof URL)) return checkStore(source);

  const url = URL.canParse(source) ? new URL(source) : undefined;
  if (url?.protocol === "s3:") return openS3(url);
  if (url?.protocol === "file:") return openFolder(url);
  throw new RangeError("A store's URL must start with file:// or s3://, as in file:///var/lib/keepline.");
}

function checkStore(store: Store): Store {
  if (!store) throw new TypeError("A `store` is needed, such as file:///var/lib/keepline.");
  for (const method of ["get", "put", "delete"] as const) {
    if (typeof store[method] !== "function")
      throw new TypeError(`A custom store needs a ${method}() method.`);
  }
  return store;
}

function openS3(url: URL): Store {
  const { region, endpoint, ...others } = Object.fromEntries(url.searchParams);
  const [unknown] = Object.keys(others);
  if (unknown) throw new RangeError(`An s3:// URL takes "region" and "endpoint", not "${unknown}".`);
  if (url.username) throw new RangeError("An s3:// URL takes no credentials: set them as for the AWS CLI.");
  return s3Store({ bucket: url.host, prefix: decodeURIComponent(url.pathname), region, endpoint });
}

function openFolder(url: URL): Store {
  if (url.host) throw new RangeError(`A file:// URL needs an absolute path, after three slashes: ${url}`);
  let opening: Promise<Store> | undefined;
  const open = () => (opening ??= import("#platform").then(({ folderStore }) => folderStore(url)));
  return {
    get: async (key) => (await open()).get(key),
    put: async (key, value) => (await open()).put(key, value),
    putIfAbsent: async (key, value) => putIfAbsent(await open(), key, value),
    delete: async (key) => (await open()).delete(key),
  };
}
