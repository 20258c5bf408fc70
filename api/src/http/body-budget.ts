import { getHeapStatistics } from "node:v8";
import { ApiError } from "../errors.ts";
import { MEGABYTE } from "./read-body.ts";

/** Bodies up to this size are not counted, so a flood of large ones never locks ordinary requests out. */
const FREE_BYTES = MEGABYTE;

/** Parsed, hashed and copied to a worker, a body takes several times its size. The least holds two of the largest. */
const MAX_BYTES = Math.min(512 * MEGABYTE, Math.max(64 * MEGABYTE, getHeapStatistics().heap_size_limit / 8));

export type BodyBudget = ReturnType<typeof createBodyBudget>;

/** Bounds the memory that the bodies of all running requests hold together. */
export function createBodyBudget(maxBytes = MAX_BYTES) {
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
      if (add(workspaceId, bytes) <= maxBytes / 2 && total <= maxBytes) return undefined;
      release(request);
      return new ApiError("overloaded", "Too many large bodies are being sent at once.");
    },
  };
}
