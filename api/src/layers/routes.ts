import { compressContract, conversationContract, drillDownContract } from "@keepline/core/contracts";
import { implement } from "../http/implement.ts";
import { compressText } from "./compress-text.ts";
import { growConversation } from "./grow-conversation.ts";
import { readSection } from "./read-section.ts";
import { sendLayers } from "./reply.ts";
import { readWishes } from "./wishes.ts";

export const layerRoutes = [
  implement(compressContract, async ({ c, services, caller, body }) => {
    const wishes = readWishes(c, body.layer, "facts");
    return sendLayers(c, wishes, await compressText(services, caller, body, wishes, c.req.raw.signal));
  }),

  implement(conversationContract, async ({ c, services, caller, body }) => {
    const wishes = readWishes(c, body.layer, "facts");
    return sendLayers(c, wishes, await growConversation(services, caller, body, wishes, c.req.raw.signal));
  }),

  implement(drillDownContract, async ({ c, services, caller, body }) => {
    const wishes = readWishes(c, body.layer, "raw");
    return sendLayers(c, wishes, await readSection(services, caller, body, wishes, c.req.raw.signal));
  }),
];
