import { join } from "node:path";
import { repositoryRoot } from "@keepline/testing";
import { expect, onTestFinished, test } from "vitest";
import { read } from "../ledger/testing/reports.ts";
import { cookieOf, MIGRATIONS, sender, startTestServer } from "../testing/index.ts";
import { fillDemo } from "./fill-demo.ts";

test("fills a marked workspace of its own beside a running server, and tells how to sign in", async () => {
  const server = await startTestServer({ database: "pglite" });
  onTestFinished(server.close);
  const bystander = await server.signUp();
  const lines: string[] = [];
  const paths = { migrations: MIGRATIONS, samples: join(repositoryRoot, "examples/samples") };
  await fillDemo({ env: server.env, paths, days: 7, log: (line) => lines.push(line) });

  const [, email, password] = /Email: +(\S+)\n +Password: (\S+)/.exec(lines.join("\n"));
  const cookie = cookieOf(await server.send("POST", "/api/auth/sign-in/email", { email, password }));
  const demo = { ...bystander, dashboard: sender(server.url, { cookie }) };
  expect((await read(demo, "session")).workspace.isDemo).toBe(true);

  const { rows } = await read(demo, "savings/breakdown", { by: "agent" });
  expect(rows.filter(({ current }) => current.netUsd < 0).map(({ name }) => name)).toEqual([
    "contract-review",
  ]);
  expect(rows.find(({ name }) => name === "stock-planner").current.shadow.savedUsd).toBeGreaterThan(0);
  const [{ id }] = (await read(demo, "calls", { outcome: "missed", agent: "contract-review" })).calls;
  const { text, misses } = await read(demo, `calls/${id}`);
  expect([text.status, misses[0].query]).toEqual(["stored", { page: 1 }]);
  expect((await read(bystander, "calls")).calls).toEqual([]);
});
