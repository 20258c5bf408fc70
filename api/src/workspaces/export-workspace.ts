import { readNoteText } from "../gateway/history/notes.ts";
import { gatewayNotes } from "../gateway/tables.ts";
import { apiKeys } from "../keys/tables.ts";
import { layeredConversations } from "../layers/tables.ts";
import { expandQueries, ledgerEvents, ledgerInbox, ledgerRollups } from "../ledger/tables.ts";
import { quotaUsage } from "../limits/tables.ts";
import { listMembers } from "../members/members.ts";
import { invitations } from "../members/tables.ts";
import { budgetChanges, budgetLevels, policies } from "../policies/tables.ts";
import { customPrices } from "../prices/tables.ts";
import type { Services } from "../services.ts";
import { unpackJson } from "../storage/pack.ts";
import { readStoredResult } from "../storage/read-stored-result.ts";
import { originals, views } from "../storage/tables.ts";
import { toReplay } from "../storage/views.ts";
import { exported } from "./exported-table.ts";
import type { Workspace } from "./workspace.ts";

const withoutSecret = <Row extends { secretHash: string }>({ secretHash: _, ...row }: Row) => row;

/** Every table with a workspace's rows, and the columns that order them. A test checks that none is missing. */
export const EXPORTED_TABLES = [
  exported(apiKeys, ["id"], { present: withoutSecret }),
  exported(invitations, ["id"], { present: withoutSecret }),
  exported(quotaUsage, ["month", "keyId"]),
  exported(policies, ["id"]),
  exported(budgetLevels, ["agent", "tool"]),
  exported(budgetChanges, ["at", "agent", "tool", "from", "to"]),
  exported(customPrices, ["model"]),
  exported(ledgerInbox, ["id"], { pageRows: 10 }),
  exported(ledgerEvents, ["at", "id"], { present: ({ event }) => event }),
  exported(ledgerRollups, ["detailed", "spanMs", "start", "agent", "tool", "model", "keyId", "reason"]),
  exported(expandQueries, ["ref", "eventId"]),
  exported(views, ["usedAt", "replayKey"], {
    present: async (row) => ({ ...row, body: undefined, ...(await toReplay(row)) }),
  }),
  exported(layeredConversations, ["key"], {
    pageRows: 10,
    present: async (row) => ({ ...row, body: await unpackJson(row.body) }),
  }),
  exported(gatewayNotes, ["key", "slot"], {
    pageRows: 100,
    present: async (row) => ({ ...row, body: await readNoteText(row) }),
  }),
  exported(originals, ["ref"], {
    pageRows: 10,
    async present({ workspaceId, ref, scope, usedAt }, services) {
      const stored = await readStoredResult(services, workspaceId, ref);
      return {
        ref,
        scope,
        usedAt,
        ...stored,
        output: stored.status === "stored" ? await stored.readOriginal() : undefined,
      };
    },
  }),
];

/** All of a workspace's data as JSON lines, read page by page so that memory stays flat. */
export async function* exportWorkspace(services: Services, workspace: Workspace): AsyncGenerator<string> {
  const line = (table: string, row: unknown) => `${JSON.stringify({ table, row })}\n`;
  yield line("workspaces", workspace);
  for (const member of await listMembers(services.db, workspace.id)) yield line("members", member);
  for (const { name, readRows } of EXPORTED_TABLES) {
    for await (const row of readRows(services, workspace.id)) yield line(name, row);
  }
}
