import { createRequire } from "node:module";
import { dirname } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Contract } from "@keepline/core/contracts";
import { Hono } from "hono";
import { describeApi } from "./openapi.ts";
import { pageHeaders } from "./page-headers.ts";

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Keepline API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="reference"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>`;

const START = `SwaggerUIBundle({ url: "/openapi.json", dom_id: "#reference", validatorUrl: null });`;

/** The OpenAPI description, and a page that shows it with nothing from another host. */
export function referencePages(contracts: Contract[]) {
  const root = dirname(createRequire(import.meta.url).resolve("swagger-ui-dist/package.json"));
  let description: ReturnType<typeof describeApi> | undefined;
  return new Hono()
    .get("/openapi.json", (c) => {
      description ??= describeApi(contracts);
      return c.json(description);
    })
    .get("/docs", pageHeaders, (c) => c.html(PAGE))
    .get("/docs/start.js", (c) => c.body(START, 200, { "content-type": "text/javascript" }))
    .on(
      "GET",
      ["/docs/swagger-ui.css", "/docs/swagger-ui-bundle.js"],
      serveStatic({ root, rewriteRequestPath: (path) => path.replace("/docs", "") }),
    );
}
