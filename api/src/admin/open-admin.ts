import { label, tokenCount } from "@keepline/core/contracts";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { createAuth } from "../accounts/auth.ts";
import { createPasswordResetLink } from "../accounts/password-reset.ts";
import { users } from "../accounts/tables.ts";
import { type Config, readConfig } from "../config.ts";
import type { Database } from "../db/database.ts";
import { openDatabase } from "../db/open-database.ts";
import { ApiError } from "../errors.ts";
import { validate } from "../http/validate.ts";
import { currentMonth } from "../limits/quota.ts";
import { quotaUsage } from "../limits/tables.ts";
import { createInvitation } from "../members/invitations.ts";
import { members } from "../members/tables.ts";
import { createLogger } from "../operations/logger.ts";
import type { ServerOptions } from "../start-server.ts";
import { workspaces } from "../workspaces/tables.ts";
import {
  createWorkspace,
  updateWorkspace,
  type Workspace,
  type WorkspaceRow,
  withPlan,
} from "../workspaces/workspace.ts";

export interface WorkspaceSummary extends Workspace {
  /** Their mail addresses. */
  owners: string[];
  /** Charged this month. */
  usedTokens: number;
}

export type Admin = ReturnType<typeof createAdmin>;

/** Null restores the default. */
const plan = z.object({ monthlyTokens: tokenCount.nullish(), requestsPerMinute: z.int32().min(1).nullish() });

/** The operator's functions. They work beside a running server, which sees a change within two seconds. */
export async function openAdmin({ env = process.env, paths, logStream }: ServerOptions) {
  const config = readConfig(env);
  const logger = createLogger(config, logStream);
  const { db, close } = await openDatabase(config, { migrations: paths.migrations, logger, shared: true });
  return { ...createAdmin(db, config), close };
}

export function createAdmin(
  db: Database,
  config: Config,
  origin = config.publicUrl ?? `http://127.0.0.1:${config.port}`,
) {
  const update = async (id: string, changes: Partial<WorkspaceRow>) =>
    withPlan(await updateWorkspace(db, id, changes), config);

  return {
    async listWorkspaces(): Promise<WorkspaceSummary[]> {
      const owners = db
        .select({ email: users.email })
        .from(members)
        .innerJoin(users, eq(users.id, members.userId))
        .where(and(eq(members.workspaceId, workspaces.id), eq(members.role, "owner")));
      const used = db
        .select({ tokens: sql`coalesce(sum(${quotaUsage.tokens}), 0)` })
        .from(quotaUsage)
        .where(and(eq(quotaUsage.workspaceId, workspaces.id), eq(quotaUsage.month, currentMonth())));
      const rows = await db
        .select({
          row: workspaces,
          owners: sql<string[]>`array${owners}`,
          usedTokens: sql`${used}`.mapWith(Number),
        })
        .from(workspaces)
        .orderBy(workspaces.createdAt);
      return rows.map(({ row, ...figures }) => ({ ...withPlan(row, config), ...figures }));
    },

    setPlan: async (id: string, limits: z.input<typeof plan>) => update(id, validate(plan, limits)),

    setSuspended: (id: string, suspended: boolean) => update(id, { suspended }),

    async createPasswordResetLink(email: string): Promise<string> {
      const link = await createPasswordResetLink(await createAuth(db, config), origin, email);
      if (!link) throw new ApiError("not_found", `No account has the address ${email}.`);
      return link;
    },

    /** Creates a workspace, and returns the link that makes someone its owner. */
    async inviteOwner(workspaceName: string): Promise<string> {
      const { id } = await createWorkspace(
        db,
        validate(z.object({ name: label }), { name: workspaceName }).name,
      );
      return (await createInvitation(db, origin, { workspaceId: id, role: "owner" })).url;
    },
  };
}
