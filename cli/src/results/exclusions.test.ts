import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { exclusions } from "./exclusions.ts";

const isExcluded = await exclusions(["customers/", "*.sql", "/srv/app/notes"]);
const check = (args: unknown, output = "text") => isExcluded({ args, output, cwd: "/srv/app" });

test.each([
  { file_path: "/srv/app/.env" },
  { file_path: "deploy/.env.production" },
  { path: "../../home/user/.ssh/config" },
  { paths: ["README.md", "tls/server.KEY"] },
  { command: "cat .env* | sort" },
  { command: "docker run --env-file=prod.env app" },
  { command: 'sh -c "cat ~/.aws/credentials"' },
  { command: "head 'old dumps/users 2024.sql'" },
  { file_path: "data/customers/2024/list.csv" },
  { file_path: "notes/plan.md" },
  { command: "cat old\\ dumps/users\\ 2024.sql" },
  { uri: "file:///srv/app/notes/plan.md" },
])("excludes a call with %j", (args) => expect(check(args)).toBe(true));

test.each([
  { file_path: "src/environment.ts" },
  { file_path: "docs/notes/plan.md" },
  { command: "npm test -- keys" },
  { command: "grep -rn process.env src" },
])("lets a call with %j through", (args) => expect(check(args)).toBe(false));

test.each([
  "src/a.ts:1:let a\nconfig/.env:3:TOKEN=1",
  "v2-10-3/.env:3:TOKEN=1",
  "my app/.env:3:TOKEN=1",
  "C:/Users/Test User/app/.env:3:TOKEN=1",
  "==> my app/.env <==\nTOKEN=1",
  "+++ b/my app/.env\t\r\n+TOKEN=1",
  "./.env.local-12-TOKEN=1",
  "diff --git a/.npmrc b/.npmrc\n--- a/.npmrc\n+++ b/.npmrc",
  "-----BEGIN OPENSSH PRIVATE KEY-----",
])("excludes an output that shows %j", (output) => expect(check({ pattern: "TOKEN" }, output)).toBe(true));

test("a log that only mentions such a file goes through", () => {
  expect(check({}, "Loaded the settings from /srv/app/.env: 12 values")).toBe(false);
});

test("a secret file is found in any folder, however the command quotes it", () => {
  const folder = fc.stringMatching(/^[\w .-]{0,12}\w$/);
  const quote = fc.constantFrom(
    (path) => `"${path}"`,
    (path) => `'${path}'`,
    (path) => path.replaceAll(" ", "\\ "),
  );
  const property = fc.property(
    fc.array(folder, { maxLength: 3 }),
    quote,
    fc.string(),
    (folders, quoted, rest) => {
      const path = [...folders, ".npmrc"].join("/");
      return check({ command: `cat ${quoted(path)} | ${rest}` }) && check({}, `${path}:7:${rest}`);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("follows a link to an excluded file", () => {
  const cwd = mkdtempSync(join(tmpdir(), "keepline-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, ".env"), "");
  symlinkSync(".env", join(cwd, "settings.txt"));
  expect(isExcluded({ args: { file_path: "settings.txt" }, output: "text", cwd })).toBe(true);
  expect(isExcluded({ args: { command: "cat settings.txt" }, output: "text", cwd })).toBe(true);
});
