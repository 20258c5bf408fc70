import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { accountRoutes } from "./accounts/routes.ts";
import { analyticsRoutes } from "./analytics/routes.ts";
import { callRoutes } from "./calls/routes.ts";
import { contextwaiseRoutes } from "./contextwaise/routes.ts";
import { ApiError } from "./errors.ts";
import { gatewayRoutes } from "./gateway/routes.ts";
import type { AppEnv } from "./http/context.ts";
import type { Route } from "./http/implement.ts";
import { renderError, toApiError } from "./http/render-error.ts";
import { keyRoutes } from "./keys/routes.ts";
import { layerRoutes } from "./layers/routes.ts";
import { memberRoutes } from "./members/routes.ts";
import { dashboardPages } from "./operations/dashboard.ts";
import { referencePages } from "./operations/reference.ts";
import { operationRoutes } from "./operations/routes.ts";
import { policyRoutes } from "./policies/routes.ts";
import { priceRoutes } from "./prices/routes.ts";
import { reportRoutes } from "./reports/routes.ts";
import type { Services } from "./services.ts";
import { shrinkRoutes } from "./shrink/routes.ts";
import { workspaceRoutes } from "./workspaces/routes.ts";

/** In the order of the reference. */
export const routes: Route[] = [
  ...shrinkRoutes,
  ...layerRoutes,
  ...gatewayRoutes,
  ...reportRoutes,
  ...analyticsRoutes,
  ...callRoutes,
  ...policyRoutes,
  ...priceRoutes,
  ...accountRoutes,
  ...workspaceRoutes,
  ...memberRoutes,
  ...keyRoutes,
  ...contextwaiseRoutes,
  ...operationRoutes,
];

export interface StaticPaths {
  /** The folder of the dashboard's build. */
  dashboard?: string;
  /** The packed SDK, offered at /sdk.tgz. */
  sdkTarball?: string;
}

export function createApp(services: Services, { dashboard, sdkTarball }: StaticPaths) {
  const app = new Hono<AppEnv>();
  for (const { contract, handle } of routes)
    app.on(contract.method, contract.path, (c) => handle(c, services));

  app.route("/", referencePages(routes.map(({ contract }) => contract)));
  if (sdkTarball) app.get("/sdk.tgz", serveStatic({ path: sdkTarball }));
  if (dashboard) app.route("/", dashboardPages(dashboard));

  app.onError((error, c) => renderError(toApiError(error, c, services.logger), c));
  app.notFound((c) => {
    const message = `There is no route ${c.req.method} ${c.req.path}. The routes are listed at /docs.`;
    return renderError(new ApiError("not_found", message), c);
  });
  return app;
}
