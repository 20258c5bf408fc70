import { createId } from "../../ids.ts";
import { acceptReports } from "../../reports/accept-reports.ts";
import type { Replay } from "../../storage/views.ts";
import type { Exchange } from "../exchange.ts";
import { deleteNotes, SLOTS } from "../history/notes.ts";

/** The model read the originals after all. This cancels the savings, and leaves the conversation alone from now on. */
export async function withdrawDecisions(
  exchange: Exchange,
  conversationId: string,
  views: Map<string, Replay>,
): Promise<void> {
  const { services, caller, agent, scope } = exchange;
  await deleteNotes(
    exchange,
    Array.from(views.keys(), (key) => ({ key, slot: SLOTS.decided })),
  );
  const events = Array.from(views, ([replayKey, { tokensBefore }]) => ({
    id: createId("evt"),
    type: "result" as const,
    mode: "full" as const,
    reason: "marked_full" as const,
    replayKey,
    conversationId,
    agent,
    scope,
    tokensBefore,
    tokensAfter: tokensBefore,
  }));
  await acceptReports(services, caller, { events });
}
