import { pipeline } from "node:stream/promises";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import {
  createWorkspaceContract,
  deleteScopeContract,
  deleteTextContract,
  deleteWorkspaceContract,
  exportWorkspaceContract,
  updateWorkspaceContract,
} from "@keepline/core/contracts";
import { ApiError } from "../errors.ts";
import { DONE, implement } from "../http/implement.ts";
import { eraseText } from "../storage/erase-text.ts";
import { deleteWorkspace } from "./delete-workspace.ts";
import { exportWorkspace } from "./export-workspace.ts";
import { addWorkspace, changeSettings } from "./manage-workspace.ts";

export const workspaceRoutes = [
  implement(createWorkspaceContract, ({ services, caller, body }) =>
    addWorkspace(services, caller.user, body.name),
  ),

  implement(updateWorkspaceContract, ({ services, caller, body }) =>
    changeSettings(services, caller.workspace.id, body),
  ),

  implement(deleteWorkspaceContract, async ({ services, caller, body }) => {
    if (body.name !== caller.workspace.name)
      throw new ApiError("invalid_request", "name: is not this workspace's name");
    await deleteWorkspace(services, caller.workspace.id);
    return DONE;
  }),

  implement(exportWorkspaceContract, async ({ c, services, caller: { workspace } }) => {
    const { outgoing } = c.env;
    outgoing.setHeader("content-type", "application/x-ndjson");
    outgoing.setHeader("content-disposition", `attachment; filename="keepline-${workspace.id}.jsonl"`);
    // A failure in mid-stream breaks the connection, so that half an export never looks complete.
    await pipeline(exportWorkspace(services, workspace), outgoing).catch((error) => {
      services.logger.warn({ ...c.env.facts, error }, "an export was cut short");
    });
    return RESPONSE_ALREADY_SENT;
  }),

  implement(deleteTextContract, async ({ services, caller, query }) => ({
    deleted: await eraseText(services, caller.workspace.id, query),
  })),

  implement(deleteScopeContract, async ({ services, caller, params }) => ({
    deleted: await eraseText(services, caller.workspace.id, params),
  })),
];
