import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, requires } from "@keepline/testing";
import { expect, test } from "vitest";
import { readConfig, SETTING_NAMES } from "./config.ts";
import { ERROR_STATUSES } from "./errors.ts";

test("needs no setting, and takes an empty one as unset", () => {
  expect(readConfig({ PORT: "", DATABASE_URL: " " })).toMatchObject({
    port: 8787,
    host: "127.0.0.1",
    databaseUrl: undefined,
    monthlyTokens: 50_000_000,
    requestsPerMinute: 1200,
    secret: undefined,
  });
});

test.each([
  [{ PORT: "http" }, "PORT must be a whole number from 0 to 65535."],
  [
    { KEEPLINE_MONTHLY_TOKENS: "50M", KEEPLINE_WORKERS: "1.5" },
    /^KEEPLINE_MONTHLY_TOKENS must .*\nKEEPLINE_WORKERS must /,
  ],
  [
    { DATABASE_URL: "mysql://user:hunter2@db" },
    /^DATABASE_URL must be a URL that starts with postgres:\/\/ or postgresql:\/\/\.$/,
  ],
  [{ KEEPLINE_PUBLIC_URL: "example.com" }, /^KEEPLINE_PUBLIC_URL must be a URL/],
  [{ KEEPLINE_PUBLIC_URL: "https://example.com/keepline" }, "KEEPLINE_PUBLIC_URL must have no path."],
  [{ KEEPLINE_SECRET: "secret" }, "KEEPLINE_SECRET must have 32 or more characters."],
  [{ KEEPLINE_SIGN_UP: "closed" }, "KEEPLINE_SIGN_UP must be one of: open, invitation."],
  [
    { KEEPLINE_SMTP_URL: "smtp://mail.example.com" },
    /KEEPLINE_MAIL_FROM must be set.*\nKEEPLINE_PUBLIC_URL must be set/,
  ],
])("names the setting that is wrong in %j", (env, message) => {
  expect(() => readConfig(env)).toThrow(message);
});

test("the manual has every setting and every error code", () => {
  const page = (name: string) => readFileSync(join(repositoryRoot, "docs", name), "utf8");
  expect(SETTING_NAMES.filter((name) => !page("configuration.md").includes(`\`${name}\``))).toEqual([]);
  expect(
    Object.entries(ERROR_STATUSES).filter(
      ([code, status]) => !new RegExp(`\`${code}\` +\\| ${status}`).test(page("api.md")),
    ),
  ).toEqual([]);
});

const hasCompose = requires("docker-compose", spawnSync("docker-compose", ["version"]).status === 0);

test.runIf(hasCompose)(
  "the Compose file is valid, and its services are checked, persistent and not root",
  () => {
    const printed = execFileSync("docker-compose", ["config", "--format", "json"], {
      cwd: repositoryRoot,
      encoding: "utf8",
    });
    const { api, postgres } = JSON.parse(printed).services;
    for (const service of [api, postgres]) {
      expect(service).toMatchObject({
        user: expect.stringMatching(/^(node|postgres)$/),
        healthcheck: { test: expect.any(Array) },
      });
      expect(service.volumes).toHaveLength(2);
    }
    expect(readConfig(api.environment)).toMatchObject({
      host: "0.0.0.0",
      databaseUrl: "postgres:///keepline",
    });
  },
);
