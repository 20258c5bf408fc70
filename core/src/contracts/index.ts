// The routes' zod contracts: they give the API its validation and OpenAPI, and the dashboard its types.
export * from "./accounts.ts";
export * from "./analytics.ts";
export * from "./calls.ts";
export * from "./contextwaise.ts";
export * from "./contract.ts";
export * from "./fields.ts";
export * from "./gateway.ts";
export * from "./keys.ts";
export * from "./layers.ts";
export * from "./members.ts";
export * from "./policies.ts";
export * from "./prices.ts";
export * from "./reports.ts";
export * from "./shrink.ts";
export * from "./workspaces.ts";
