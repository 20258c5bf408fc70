import { ApiError } from "../errors.ts";
import { MEGABYTE } from "./read-body.ts";

/** Bodies up to this size are not counted, so a flood of large ones never locks ordinary requests out. */
const FREE_BYTES = MEGABYTE;

/** Parsed and copied to a worker, a body takes about three times its size. */
const MAX_BYTES = 512 * MEGABYTE;
const MAX_WORKSPACE_BYTES = MAX_BYTES / 2;

export type BodyBudget = ReturnType<typeof createBodyBudget>;

/** Bounds the memory that the bodies of all running requests hold together. */
export function createBodyBudget() {
  const byWorkspace = new Map<string, number>();
  const byRequest = new Map<object, { workspaceId: string; bytes: number }>();
  let total = 0;

  function add(workspaceId: string, bytes: number): number {
    const sum = (byWorkspace.get(workspaceId) ?? 0) + bytes;
    if (sum > 0) byWorkspace.set(workspaceId, sum);
    else byWorkspace.delete(workspaceId);
    total += bytes;
    return sum;
  }

  function release(request: object): void {
    const held = byRequest.get(request);
    if (held) add(held.workspaceId, -held.bytes);
    byRequest.delete(request);
  }

  return {
    release,

    /** Notes that a request's body has grown to this size, and returns the refusal if there is no room for it. */
    hold(request: object, workspaceId: string, bytes: number): ApiError | undefined {
      if (bytes <= FREE_BYTES) return undefined;
      release(request);
      byRequest.set(request, { workspaceId, bytes });
      if (add(workspaceId, bytes) <= MAX_WORKSPACE_BYTES && total <= MAX_BYTES) return undefined;
      release(request);
      return new ApiError("overloaded", "Too many large bodies are being sent at once.");
    },
  };
}
