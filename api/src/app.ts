import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { accountRoutes } from "./accounts/routes.ts";
import { analyticsRoutes } from "./analytics/routes.ts";
import { callRoutes } from "./calls/routes.ts";
import { contextwaiseRoutes } from "./contextwaise/routes.ts";
import { ApiError } from "./errors.ts";
import { gatewayRoutes } from "./gateway/routes.ts";
import type { AppContext, AppEnv } from "./http/context.ts";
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

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

export interface StaticPaths {
  /** The folder of the dashboard's build. */
  dashboard?: string;
  /** The packed SDK, offered at /sdk.tgz. */
  sdkTarball?: string;
}

export function createApp(services: Services, { dashboard, sdkTarball }: StaticPaths) {
  const app = new Hono<AppEnv>();
  app.get("/api/*", compress());
  for (const { contract, handle } of routes)
    app.on(contract.method, contract.path, (c) => handle(c, services));

  app.route("/", referencePages(routes.map(({ contract }) => contract)));
  if (sdkTarball) app.get("/sdk.tgz", serveStatic({ path: sdkTarball }));
  if (dashboard) app.route("/", dashboardPages(dashboard));

  app.onError((error, c) => renderError(toApiError(error, c, services.logger), c));
  app.notFound((c) => renderError(toApiError(refuseUnknownRoute(app, c), c, services.logger), c));
  return app;
}

function refuseUnknownRoute(app: Hono<AppEnv>, c: AppContext): ApiError {
  const { method, path } = c.req;
  const isServed = (other: string) =>
    app.router.match(other, path)[0].some(([[, route]]) => !route.path.endsWith("*"));
  const allowed = METHODS.filter(isServed).join(", ");
  if (!allowed)
    return new ApiError("not_found", `There is no route ${path}. The routes are listed at /docs.`);
  c.header("allow", allowed);
  return new ApiError("method_not_allowed", `${path} takes ${allowed}, not ${method}.`);
}
