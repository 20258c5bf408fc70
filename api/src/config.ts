import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { z } from "zod";
import { StartError } from "./errors.ts";

export type Environment = Record<string, string | undefined>;

const wholeNumber = (min: number, max = Number.MAX_SAFE_INTEGER) => {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  const error = `must be a whole number ${range}`;
  return z.coerce.number({ error }).int({ error, abort: true }).min(min, error).max(max, error);
};
const oneOf = <const T extends string[]>(...values: T) =>
  z.enum(values, `must be one of: ${values.join(", ")}`);
const urlOf = (...schemes: string[]) =>
  z
    .string()
    .regex(
      new RegExp(`^(${schemes.join("|")})://\\S*$`),
      `must be a URL that starts with ${schemes.join(":// or ")}://`,
    );
const httpUrl = z
  .url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://", abort: true })
  .transform((url) => url.replace(/\/+$/, ""));
const namedUrls = z
  .string()
  .regex(
    /^([\w-]+=[^\s,]+(,\s*|$))+$/,
    "must be a list such as local=http://127.0.0.1:8000/v1,other=https://…",
  )
  .transform((list) =>
    Object.fromEntries(Array.from(list.matchAll(/([\w-]+)=([^\s,]+)/g), ([, ...pair]) => pair)),
  )
  .pipe(z.record(z.string(), httpUrl));
const secret = z.string().min(32, "must have 32 or more characters");

/** Two, so that one large job never holds up all others. Each loads its own models, hence the cap. */
const DEFAULT_WORKERS = Math.min(Math.max(availableParallelism(), 2), 8);

const settings = z
  .object({
    PORT: wholeNumber(0, 65_535).default(8787),
    HOST: z.string().default("127.0.0.1"),
    DATABASE_URL: urlOf("postgres", "postgresql").optional(),
    KEEPLINE_DATABASE_CONNECTIONS: wholeNumber(1, 1000).default(10),
    KEEPLINE_DATA_DIR: z.string().default(".keepline"),
    KEEPLINE_ORIGINALS_URL: urlOf("s3").optional(),
    KEEPLINE_LEDGER_DAYS: wholeNumber(1, 730).default(90),
    KEEPLINE_MONTHLY_TOKENS: wholeNumber(0).default(50_000_000),
    KEEPLINE_REQUESTS_PER_MINUTE: wholeNumber(1, 1e9).default(1200),
    KEEPLINE_PUBLIC_URL: httpUrl
      .refine((url) => new URL(url).pathname === "/", "must have no path")
      .optional(),
    KEEPLINE_TRUSTED_PROXIES: wholeNumber(0, 10).default(0),
    KEEPLINE_SECRET: secret.optional(),
    KEEPLINE_SIGN_UP: oneOf("open", "invitation").default("open"),
    KEEPLINE_SMTP_URL: urlOf("smtp", "smtps").optional(),
    KEEPLINE_MAIL_FROM: z.string().includes("@", "must hold a mail address").optional(),
    KEEPLINE_WORKERS: wholeNumber(1, 256).default(DEFAULT_WORKERS),
    KEEPLINE_PRELOAD: oneOf("none", "default", "all").default("default"),
    KEEPLINE_MODEL_DIR: z.string().optional(),
    HF_ENDPOINT: httpUrl.optional(),
    HF_HUB_OFFLINE: z.stringbool("must be 1 or 0").default(false),
    KEEPLINE_METRICS_TOKEN: secret.optional(),
    KEEPLINE_LOG_LEVEL: oneOf("info", "warn", "error", "silent").default("info"),
    KEEPLINE_OPENAI_URL: httpUrl.default("https://api.openai.com/v1"),
    KEEPLINE_UPSTREAMS: namedUrls.optional(),
    KEEPLINE_GATEWAY_TIMEOUT_MS: wholeNumber(1, 600_000).default(4000),
    KEEPLINE_ANTHROPIC_URL: httpUrl.default("https://api.anthropic.com"),
  })
  .superRefine((env, context) => {
    // A mailed link must not take its address from the request, which anyone can forge.
    for (const name of ["KEEPLINE_MAIL_FROM", "KEEPLINE_PUBLIC_URL"] as const) {
      if (env.KEEPLINE_SMTP_URL && !env[name]) {
        context.addIssue({ code: "custom", path: [name], message: "must be set when KEEPLINE_SMTP_URL is" });
      }
    }
  });

export const SETTING_NAMES = Object.keys(settings.shape);

export type Config = ReturnType<typeof readConfig>;

/** Checks every setting at once. An empty value counts as unset, and no value is quoted: it may be a password. */
export function readConfig(environment: Environment) {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const { data: env, error } = settings.safeParse(Object.fromEntries(given));
  if (error)
    throw new StartError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join("\n"));
  return {
    port: env.PORT,
    host: env.HOST,
    databaseUrl: env.DATABASE_URL,
    databaseConnections: env.KEEPLINE_DATABASE_CONNECTIONS,
    dataDir: resolve(env.KEEPLINE_DATA_DIR),
    originalsUrl: env.KEEPLINE_ORIGINALS_URL,
    ledgerDays: env.KEEPLINE_LEDGER_DAYS,
    monthlyTokens: env.KEEPLINE_MONTHLY_TOKENS,
    requestsPerMinute: env.KEEPLINE_REQUESTS_PER_MINUTE,
    publicUrl: env.KEEPLINE_PUBLIC_URL,
    trustedProxies: env.KEEPLINE_TRUSTED_PROXIES,
    secret: env.KEEPLINE_SECRET,
    signUp: env.KEEPLINE_SIGN_UP,
    smtpUrl: env.KEEPLINE_SMTP_URL,
    mailFrom: env.KEEPLINE_MAIL_FROM,
    workers: env.KEEPLINE_WORKERS,
    preload: env.KEEPLINE_PRELOAD,
    modelDir: env.KEEPLINE_MODEL_DIR,
    hubUrl: env.HF_ENDPOINT,
    offline: env.HF_HUB_OFFLINE,
    metricsToken: env.KEEPLINE_METRICS_TOKEN,
    logLevel: env.KEEPLINE_LOG_LEVEL,
    openaiUrl: env.KEEPLINE_OPENAI_URL,
    anthropicUrl: env.KEEPLINE_ANTHROPIC_URL,
    upstreams: new Map(Object.entries(env.KEEPLINE_UPSTREAMS ?? {})),
    gatewayTimeoutMs: env.KEEPLINE_GATEWAY_TIMEOUT_MS,
  };
}
