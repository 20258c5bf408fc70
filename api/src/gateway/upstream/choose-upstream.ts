import type { Config } from "../../config.ts";
import { ApiError } from "../../errors.ts";
import type { Dialect } from "../dialects/dialect.ts";

/** The URL of the same route at the provider. A client picks among the operator's upstreams by name, never by address. */
export function chooseUpstream(
  config: Config,
  vendor: Dialect["vendor"],
  name: string | undefined,
  requested: URL,
): string {
  const base = name === undefined ? config[`${vendor}Url`] : config.upstreams.get(name);
  if (base === undefined) {
    throw new ApiError(
      "invalid_request",
      "X-Keepline-Upstream names none of this server's KEEPLINE_UPSTREAMS.",
    );
  }
  // OpenAI's base URLs end in their version, and Anthropic's do not.
  const path = vendor === "openai" ? requested.pathname.slice("/v1".length) : requested.pathname;
  return base + path + requested.search;
}
