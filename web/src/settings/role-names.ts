import type { Role } from "@keepline/core/contracts";

export const ROLE_NAMES: Record<Role, string> = { owner: "Owner", member: "Member" };
