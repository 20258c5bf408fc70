export { type Admin, openAdmin, type WorkspaceSummary } from "./admin/open-admin.ts";
export { type DemoOptions, fillDemo } from "./demo/fill-demo.ts";
export { ApiError, StartError } from "./errors.ts";
export { type RunningServer, type ServerOptions, startServer } from "./start-server.ts";
