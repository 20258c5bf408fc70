import type { Config } from "../config.ts";
import { ApiError } from "../errors.ts";
import type { AppContext } from "./context.ts";

const firstOf = (header: string | undefined) => header?.split(",")[0]?.trim();

/** The address that the caller used to reach this server, as in `https://keepline.example.com`. */
export function publicOrigin(c: AppContext, config: Config): string {
  if (config.publicUrl) return config.publicUrl;
  const protocol = firstOf(c.req.header("x-forwarded-proto")) === "https" ? "https" : "http";
  return `${protocol}://${firstOf(c.req.header("x-forwarded-host")) ?? c.req.header("host")}`;
}

/** Each proxy appends the address that it saw. Entries before those of the trusted ones are the caller's own claim. */
export function clientAddress(c: AppContext, { trustedProxies }: Config): string {
  const forwarded =
    trustedProxies > 0 ? c.req.header("x-forwarded-for")?.split(",").at(-trustedProxies) : undefined;
  return forwarded?.trim() ?? c.env.incoming.socket.remoteAddress ?? "unknown";
}

/**
 * Refuses a change that another site's page asks for with the user's cookie. Browsers say where a request comes
 * from, in `Sec-Fetch-Site` or else in `Origin`. Other clients send neither, and hold no one else's cookie.
 */
export function refuseCrossSite(c: AppContext, config: Config): void {
  const site = c.req.header("sec-fetch-site");
  const origin = c.req.header("origin");
  const hostOf = (url: string) => url.replace(/^https?:\/\//, "");
  const ownHosts = [c.req.header("host"), hostOf(publicOrigin(c, config))];
  if (site ? site === "same-origin" || site === "none" : !origin || ownHosts.includes(hostOf(origin))) return;
  throw new ApiError("cross_site_request", "Only the dashboard's own pages may send this request.");
}
