import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { except } from "hono/combine";
import { compress } from "hono/compress";
import { pageHeaders } from "./page-headers.ts";

const NOT_PAGES = ["/api/*", "/v1/*"];

const cacheHeaders: MiddlewareHandler = async (c, next) => {
  await next();
  // The build names each asset after its content.
  const isAsset = c.res.ok && c.req.path.startsWith("/assets/");
  c.header("cache-control", isAsset ? "public, max-age=31536000, immutable" : "no-cache");
};

/** Serves the dashboard's build. Its router owns every path that is neither a file nor the API's. */
export function dashboardPages(root: string) {
  return new Hono()
    .get(
      "*",
      except(NOT_PAGES, pageHeaders, cacheHeaders, compress(), serveStatic({ root, precompressed: true })),
    )
    .get("*", except([...NOT_PAGES, "/assets/*"], serveStatic({ root, path: "index.html" })));
}
