import { type ExpandRequest, type Expansion, isPageQuery, pageOf } from "@keepline/core/protocol";
import { beforeDeadline, estimateTokens, loadOriginal, type Original } from "@keepline/runtime/replay";
import { KeeplineError } from "../keepline-error.ts";
import { type Context, SIDE_SHARE } from "./context.ts";
import { engineError, storeError } from "./faults.ts";

/** Answers from the client's own store where that holds the original, and else from the server. */
export async function readOriginal(context: Context, request: ExpandRequest): Promise<Expansion> {
  const { engine, fallback, ownOriginals, timeoutMs } = context;
  const deadline = performance.now() + timeoutMs;
  const serverKeepsText = engine.findReplay !== undefined;

  let original: Original | undefined;
  try {
    original = await beforeDeadline(deadline - timeoutMs / 2, () => loadOriginal(ownOriginals, request));
  } catch (error) {
    if (!serverKeepsText) throw storeError(error);
    context.reportError(storeError(error));
  }
  if (!original) {
    if (serverKeepsText) return engine.expand(request, deadline);
    throw new KeeplineError("ref_not_found", `The reference ${request.ref} is unknown or has expired.`);
  }

  const { text: output, kept: seen, ...call } = original;
  const withText = { ...request, output, seen };
  const answeredHere = (expansion: Expansion) => {
    const { ref, scope, contextTokens } = request;
    context.reporter?.add({
      ...call,
      type: "expand",
      ref,
      scope,
      contextTokens,
      tokens: estimateTokens(expansion.text),
    });
    return expansion;
  };
  if (isPageQuery(request)) return answeredHere(pageOf(output, request.page));
  try {
    return await engine.expand(withText, deadline - (fallback ? timeoutMs * SIDE_SHARE : 0));
  } catch (error) {
    if (!fallback) throw engineError(error);
    context.reportError(engineError(error));
    return answeredHere(await fallback.expand(withText, deadline));
  }
}
