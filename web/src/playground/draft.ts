import type { Body } from "../api/routes.ts";

export type Draft = Body<"POST /api/playground/shrink">;
