import { type Admin, openAdmin } from "@keepline/api";
import { CommandError, EXIT_USAGE } from "../command-error.ts";
import { printTable } from "./print-table.ts";
import { serverPaths } from "./server-paths.ts";

type Limit = number | "default";

async function withAdmin<T>(use: (admin: Admin) => Promise<T>): Promise<T> {
  const admin = await openAdmin({ paths: serverPaths, logStream: process.stderr });
  try {
    return await use(admin);
  } finally {
    await admin.close();
  }
}

export async function listWorkspaces({ json }: { json?: boolean }): Promise<void> {
  const workspaces = await withAdmin((admin) => admin.listWorkspaces());
  if (json) return console.log(JSON.stringify(workspaces));
  if (workspaces.length === 0)
    return console.log("There are no workspaces. Are DATABASE_URL and KEEPLINE_DATA_DIR the server's?");
  printTable(
    workspaces.map((workspace) => ({
      id: workspace.id,
      name: workspace.name,
      owners: workspace.owners.join(", "),
      "tokens this month": workspace.usedTokens,
      "monthly tokens": workspace.monthlyTokens,
      "requests a minute": workspace.requestsPerMinute,
      state: workspace.suspended ? "suspended" : "active",
    })),
  );
}

export async function setPlan(
  id: string,
  limits: { monthlyTokens?: Limit; requestsPerMinute?: Limit },
): Promise<void> {
  if (Object.keys(limits).length === 0)
    throw new CommandError("Give --monthly-tokens, --requests-per-minute or both.", EXIT_USAGE);
  const plan = Object.fromEntries(
    Object.entries(limits).map(([name, limit]) => [name, limit === "default" ? null : limit]),
  );
  const { monthlyTokens, requestsPerMinute } = await withAdmin((admin) => admin.setPlan(id, plan));
  console.log(
    `${id} now has ${monthlyTokens} tokens a month, and ${requestsPerMinute} requests a minute for each key.`,
  );
}

export async function setSuspended(id: string, suspended: boolean): Promise<void> {
  await withAdmin((admin) => admin.setSuspended(id, suspended));
  console.log(`${id} is ${suspended ? "suspended" : "active"}.`);
}

export async function resetPassword(email: string): Promise<void> {
  console.log(await withAdmin((admin) => admin.createPasswordResetLink(email)));
}

export async function inviteOwner(name: string): Promise<void> {
  console.log(await withAdmin((admin) => admin.inviteOwner(name)));
}
