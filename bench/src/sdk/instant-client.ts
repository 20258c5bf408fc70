import { shrink } from "@keepline/core";
import { createRef } from "@keepline/core/protocol";
import { Keepline } from "@keepline/sdk";

export const INTENT = "why did the build fail?";

/** A client whose API knows one answer and gives it at once, and the least that any client would do for it. */
export async function instantClient(output: unknown) {
  const text = typeof output === "string" ? output : JSON.stringify(output);
  const answer = JSON.stringify(
    await shrink({ ref: createRef(), output: text, intent: INTENT, scorer: "fast" }),
  );
  const fetch = async (_url: string, _init: { body?: string }) => new Response(answer);
  const bareFetch = async () =>
    (await fetch("", { body: JSON.stringify({ intent: INTENT, output }) })).json();
  return { keepline: new Keepline({ apiKey: "key", fetch }), bareFetch };
}
