import { curl, sdk } from "./direct-integrations.ts";

export const INTEGRATIONS = [sdk, curl] as const;
