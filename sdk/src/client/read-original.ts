import { type ExpandRequest, type Expansion, isPageQuery, pageOf } from "@keepline/core/protocol";
import { beforeDeadline, estimateTokens, loadOriginal, type Original } from "@keepline/runtime/replay";
import { KeeplineError } from "../keepline-error.ts";
import { type Context, SIDE_SHARE } from "./context.ts";
import { engineError, storeError } from "./faults.ts";

/** Answers from the client's own store where that holds the original, and else from the server. */
export async function readOriginal(context: Context, request: ExpandRequest): Promise<Expansion> {
  const { engine, fallback, timeoutMs } = context;
  const deadline = performance.now() + timeoutMs;
  const original = await loadOwn(context, request);
  if (!original) return engine.expand(request, deadline);

  const answeredHere = (expansion: Expansion) => {
    reportExpansion(context, request, original, expansion.text);
    return expansion;
  };
  if (isPageQuery(request)) return answeredHere(pageOf(original.text, request.page));
  const withText = { ...request, output: original.text, seen: original.kept };
  try {
    return await engine.expand(withText, deadline - (fallback ? timeoutMs * SIDE_SHARE : 0));
  } catch (error) {
    if (!fallback) throw engineError(error);
    context.reportError(engineError(error));
    return answeredHere(await fallback.expand(withText, deadline));
  }
}

/** The client's store gives all of it in one load. The server gives pages, each under a deadline of its own. */
export async function readWholeOriginal(
  context: Context,
  { ref, scope }: ExpandRequest,
  signal?: AbortSignal,
): Promise<string> {
  const original = await loadOwn(context, { ref, scope });
  if (original) {
    reportExpansion(context, { ref, scope }, original, original.text);
    return original.text;
  }
  let whole = "";
  for (let page: number | undefined = 1; page !== undefined && !signal?.aborted; ) {
    const expansion = await context.engine.expand(
      { ref, scope, page },
      performance.now() + context.timeoutMs,
    );
    whole += expansion.text;
    page = expansion.nextPage;
  }
  return whole;
}

/** Resolves to nothing only where the server may have it. */
async function loadOwn(context: Context, request: ExpandRequest): Promise<Original | undefined> {
  const { engine, ownOriginals, timeoutMs } = context;
  const serverKeepsText = engine.findReplay !== undefined;
  let original: Original | undefined;
  try {
    original = await beforeDeadline(performance.now() + timeoutMs / 2, () =>
      loadOriginal(ownOriginals, request),
    );
  } catch (error) {
    if (!serverKeepsText) throw storeError(error);
    context.reportError(storeError(error));
  }
  if (original || serverKeepsText) return original;
  throw new KeeplineError("ref_not_found", `The reference ${request.ref} is unknown or has expired.`);
}

function reportExpansion(
  { reporter }: Context,
  { ref, scope, contextTokens }: ExpandRequest,
  { text: _text, kept: _kept, ...call }: Original,
  answer: string,
): void {
  reporter?.add({ ...call, type: "expand", ref, scope, contextTokens, tokens: estimateTokens(answer) });
}
