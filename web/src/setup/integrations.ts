import { adapters } from "./adapter-integrations.ts";
import { curl, sdk } from "./direct-integrations.ts";
import { claudeCode, gateway, mcp } from "./no-code-integrations.ts";

export const INTEGRATIONS = [sdk, curl, gateway, mcp, claudeCode, ...adapters] as const;
