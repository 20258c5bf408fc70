import { ApiError, secondsUntil } from "../errors.ts";
import { sha256 } from "../ids.ts";
import type { Services } from "../services.ts";
import type { RateLimit } from "./rate-limiter.ts";

const MINUTE_MS = 60_000;

const limitOf = (subject: string[], limit: number, minutes: number): RateLimit => ({
  name: sha256(JSON.stringify(subject)),
  limit,
  windowMs: minutes * MINUTE_MS,
});

export const ATTEMPTS = {
  fromAddress: (address: string) => limitOf(["address", address], 120, 1),
  /** The tight limit counts for one address, so that a stranger's few guesses cannot lock an account's owner out. */
  guesses: (email: string, address: string) => limitOf(["guesses", email, address], 10, 15),
  allGuesses: (email: string) => limitOf(["guesses", email], 100, 15),
  mails: (email: string) => limitOf(["mails", email], 5, 60),
  /** As many as a key gets by default, but a small plan must not stop the dashboard. */
  dashboard: (userId: string, keyLimit: number) =>
    limitOf(["dashboard", userId], Math.max(keyLimit, 1200), 1),
  playground: (workspaceId: string) => limitOf(["playground", workspaceId], 120, 1),
};

export async function limitAttempts({ rateLimiter }: Services, ...limits: RateLimit[]): Promise<void> {
  for (const limit of limits) {
    const { allowed, resetsAt } = await rateLimiter.take(limit);
    if (allowed) continue;
    const retryAfterSeconds = secondsUntil(resetsAt);
    const message = `Too many attempts. Try again in ${Math.ceil(retryAfterSeconds / 60)} min.`;
    throw new ApiError("rate_limited", message, { retryAfterSeconds });
  }
}

/** Runs a check of an account's password within the limits on guessing. */
export async function limitGuesses<Result>(
  services: Services,
  { email, address }: { email: string; address: string },
  check: () => Promise<Result>,
): Promise<Result> {
  const guesses = ATTEMPTS.guesses(email, address);
  await limitAttempts(services, ATTEMPTS.fromAddress(address), guesses, ATTEMPTS.allGuesses(email));
  const result = await check();
  await services.rateLimiter.reset(guesses);
  return result;
}
