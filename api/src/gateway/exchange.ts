import { isUtf8 } from "node:buffer";
import { gatewayHeaders } from "@keepline/core/contracts";
import type { Scorer } from "@keepline/core/protocol";
import { ApiError } from "../errors.ts";
import { refuseOverRate } from "../http/authenticate.ts";
import type { AppContext } from "../http/context.ts";
import { validate } from "../http/validate.ts";
import type { KeyCaller } from "../keys/key-cache.ts";
import { policyFor } from "../policies/policy-for.ts";
import type { Services } from "../services.ts";
import type { Dialect } from "./dialects/dialect.ts";

/** One request of a client, for all the rounds that it takes. */
export interface Exchange {
  services: Services;
  caller: KeyCaller;
  dialect: Dialect;
  mode: "trim" | "shadow" | "off";
  agent: string | undefined;
  scope: string | undefined;
  budget: number | undefined;
  scorer: Scorer | undefined;
  compactTokens: number | undefined;
  isOverRate: boolean;
  /** Fires when the client hangs up. */
  signal: AbortSignal;
}

export async function openExchange(
  c: AppContext,
  services: Services,
  caller: KeyCaller,
  dialect: Dialect,
): Promise<Exchange> {
  if (!caller.workspace.storeText) {
    throw new ApiError(
      "text_not_stored",
      "This workspace stores no text, and the gateway must store originals and views to expand and replay them. " +
        "Turn storage on in the workspace's settings, or use the SDK with a store of your own.",
    );
  }
  const headers = validate(gatewayHeaders, readOwnHeaders(c));
  const { "x-keepline-agent": agent, "x-keepline-mode": mode } = headers;
  const [policy, refusal] = await Promise.all([
    policyFor(services, caller.workspace.id, { agent }),
    refuseOverRate(c, services, caller),
  ]);
  return {
    services,
    caller,
    dialect,
    mode: mode === "trim" && policy.shadow ? "shadow" : mode,
    agent,
    scope: headers["x-keepline-scope"],
    budget: headers["x-keepline-budget"],
    scorer: headers["x-keepline-scorer"],
    compactTokens: headers["x-keepline-compact"],
    isOverRate: refusal !== undefined,
    signal: c.req.raw.signal,
  };
}

/** HTTP reads a header as Latin-1, and many clients write UTF-8. A scope must be the same text here as where it is deleted. */
function readOwnHeaders(c: AppContext): Record<string, string> {
  const entries = Object.keys(gatewayHeaders.shape).flatMap((name) => {
    const value = c.req.header(name);
    if (value === undefined) return [];
    const bytes = Buffer.from(value, "latin1");
    return [[name, isUtf8(bytes) ? bytes.toString() : value]];
  });
  return Object.fromEntries(entries);
}
