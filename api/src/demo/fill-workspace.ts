import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { createId, createSecret } from "../ids.ts";
import { createKey } from "../keys/keys.ts";
import { DAY_MS, HOUR_MS } from "../ledger/spans.ts";
import { thisMonth } from "../limits/quota.ts";
import { findMember } from "../members/find-member.ts";
import { setPolicy } from "../policies/policies.ts";
import { retryBudgets } from "../policies/retry-budgets.ts";
import type { Services } from "../services.ts";
import { createWorkspace, updateWorkspace } from "../workspaces/workspace.ts";
import { DEMO_AGENTS } from "./agents.ts";
import { createDice } from "./dice.ts";
import { playConversation } from "./play-conversation.ts";

/** Its own, so that a small default plan cannot stop the demo halfway. */
const MONTHLY_TOKENS = 10_000_000;

/** Creates a demo account and workspace, and plays the sample agents' last days in it. */
export async function fillWorkspace(services: Services, samplesFolder: string, days: number) {
  const samples = await readSamples(samplesFolder);
  const account = {
    name: "Test User",
    email: `${createId("demo").slice(0, 13)}@example.com`,
    password: createSecret().slice(0, 20),
  };
  const caller = await createCaller(services, account);
  const workspaceId = caller.workspace.id;
  const dice = createDice();
  const stage = { services, caller, dice, samples, monthStart: thisMonth().from };

  for (const { name } of DEMO_AGENTS.filter(({ shadow }) => shadow)) {
    await setPolicy(services, workspaceId, {
      agent: name,
      tool: "*",
      budget: null,
      neverTrim: null,
      shadow: true,
    });
  }
  // The last hour stays free, so that no conversation runs into the future.
  const firstDay = Date.now() - HOUR_MS - days * DAY_MS;
  for (let day = 0; day < days; day++) {
    const dayStart = firstDay + day * DAY_MS;
    await retryBudgets(services.db, dayStart);
    services.policies.forget(workspaceId);
    const isWeekend = new Date(dayStart + DAY_MS / 2).getUTCDay() % 6 === 0;
    const busyness = (0.6 + (0.6 * day) / days) * (isWeekend ? 0.5 : 1);
    for (const agent of DEMO_AGENTS) {
      const conversations = Math.floor(agent.conversationsPerDay * busyness + dice.fraction());
      for (let index = 0; index < conversations; index++) {
        await playConversation(stage, agent, dayStart + dice.below(DAY_MS));
      }
    }
    await services.ledger.settle(workspaceId);
  }
  return account;
}

async function readSamples(folder: string): Promise<Map<string, string>> {
  const names = DEMO_AGENTS.flatMap(({ tasks }) =>
    tasks.flatMap(({ output }) => ("sample" in output ? output.sample : [])),
  );
  return new Map(
    await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name), "utf8")] as const)),
  );
}

async function createCaller(services: Services, account: { name: string; email: string; password: string }) {
  const { user } = await services.auth.api.signUpEmail({ body: account });
  const { id } = await createWorkspace(services.db, "Demo workspace", user.id);
  await updateWorkspace(services.db, id, { isDemo: true, monthlyTokens: MONTHLY_TOKENS });
  const { key } = await createKey(services, await findMember(services, user, id), { name: "sample agents" });
  return services.keys.authenticate(key);
}
