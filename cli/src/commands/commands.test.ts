import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { countTokens } from "@keepline/core";
import { FAILURE, sampleOutput } from "@keepline/testing";
import { describe, expect, test } from "vitest";
import { version } from "../../../package.json" with { type: "json" };
import { EXACT_RECORD, exactOrdersJson, LOG, ROUTINE_LINE, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";

const sandbox = useSandbox();
const { keepline, write } = sandbox;
const WHY = ["--intent", "why did the build fail?"];

describe("shrink and expand", () => {
  test("show the failure, and give back a part or all of the original", async () => {
    const { stdout, stderr } = await keepline(["shrink", write("build.log", LOG), ...WHY]);
    const ref = refIn(stdout);
    expect(stdout).toContain(FAILURE);
    expect(stdout).not.toContain(ROUTINE_LINE);
    expect(stderr).toContain(`keepline expand ${ref}`);
    expect((await keepline(["expand", ref, "--pattern", "request=300 "])).stdout).toContain(ROUTINE_LINE);
    expect((await keepline(["expand", ref])).stdout).toBe(LOG);
  });

  test("keep to a budget, with numbers as written", async () => {
    const { stdout } = await keepline(["shrink", "--json", "-b", "300", "-i", "Quetzal Imports"], {
      input: exactOrdersJson,
    });
    const view = JSON.parse(stdout);
    expect(view).toMatchObject({
      mode: "trimmed",
      tokensBefore: countTokens(exactOrdersJson),
      tokensAfter: countTokens(view.text),
    });
    expect(view.tokensAfter).toBeLessThanOrEqual(300);
    expect(view.text).toContain(EXACT_RECORD);
    expect(
      (await keepline(["expand", view.ref, "--where", "status = open", "--count", "*"])).stdout,
    ).toContain("334");
  });

  test("pass a small input byte for byte", async () => {
    expect(await keepline(["shrink"], { input: '{"up":true}' })).toEqual({
      status: 0,
      stdout: '{"up":true}',
      stderr: "",
    });
  });

  test("keep originals where only the user can read them", async () => {
    const store = join(sandbox.home, "store");
    await keepline(["shrink"], { input: LOG, env: { KEEPLINE_STORE_DIR: store } });
    const modes = [store, ...readdirSync(store).map((name) => join(store, name))].map(
      (path) => statSync(path).mode & 0o077,
    );
    expect(modes.length).toBeGreaterThan(1);
    expect(new Set(modes)).toEqual(new Set([0]));
  });

  test.each(["\uFEFF", ""])("read UTF-16 when it is named, and else say so (%#)", async (mark) => {
    const file = write("windows.log", Buffer.from(mark + LOG, "utf16le"));
    expect(await keepline(["shrink", file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--encoding utf-16le"),
    });
    expect((await keepline(["shrink", file, "--encoding", "utf-16le", ...WHY])).stdout).toContain(FAILURE);
  });

  test("pass piped input on when it is no text, since it cannot be read again", async () => {
    const file = write("latin1.log", Buffer.from(`Café\n${LOG}`, "latin1"));
    expect(await sandbox.run(["sh", "-c", `keepline shrink < ${file} | cmp - ${file}`])).toEqual({
      status: 0,
      stdout: "",
      stderr: expect.stringContaining("--encoding latin1"),
    });
  });

  test("refuse endless input, and answer a pattern that would backtrack", async () => {
    expect(await sandbox.run(["sh", "-c", "yes | keepline shrink"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("larger than 64 MB"),
    });
    const ref = refIn((await keepline(["shrink"], { input: `${LOG}${"x".repeat(200)}\nxxy` })).stdout);
    expect((await keepline(["expand", ref, "--pattern", "(x+)+y"])).stdout).toContain("xxy");
  });

  test("run on fast when the model of a scorer cannot be had", async () => {
    const { stdout, stderr } = await keepline(["shrink", "--scorer", "balanced", "--json", ...WHY], {
      input: LOG,
    });
    expect(JSON.parse(stdout)).toMatchObject({ scorer: "fast", mode: "trimmed" });
    expect(stderr).toContain("model is not available");
  });
});

describe("run", () => {
  test("shrinks both streams in their order, and keeps the status", async () => {
    const script = `cat ${write("build.log", LOG)}; echo one >/dev/stderr; echo two; echo three >&2; exit 42`;
    const { stdout, status } = await keepline(["run", ...WHY, "--", "sh", "-c", script]);
    expect(status).toBe(42);
    expect(stdout).toContain(FAILURE);
    expect((await keepline(["expand", refIn(stdout)])).stdout).toBe(`${LOG}one\ntwo\nthree\n`);
  });

  test("passes its arguments and input on as they are", async () => {
    const { stdout } = await keepline(["run", "sh", "-c", 'cat; echo "$0 $1"', "$HOME;", "--json"], {
      input: "in ",
    });
    expect(stdout).toBe("in $HOME; --json\n");
  });

  test("passes a signal on, and still prints what there was", async () => {
    const ready = join(sandbox.home, "ready");
    const child = sandbox.start([
      "keepline",
      "run",
      "sh",
      "-c",
      `echo started; touch ${ready}; exec sleep 60`,
    ]);
    await expect.poll(() => statSync(ready), { timeout: 20_000 }).toBeTruthy();
    child.kill("SIGTERM");
    const [[output], [status]] = await Promise.all([once(child.stdout, "data"), once(child, "exit")]);
    expect([String(output), status]).toEqual(["started\n", 143]);
  });

  test.each([
    ["binary output", Buffer.alloc(50_000, Buffer.from([0, 255, 10, 200]))],
    ["a short text that is not UTF-8", Buffer.from("Café", "latin1")],
  ])("passes %s byte for byte", async (_, bytes) => {
    const file = write("data.bin", bytes);
    expect((await sandbox.run(["sh", "-c", `keepline run cat ${file} | cmp - ${file}`])).status).toBe(0);
  });
});

describe("compress and benchmark", () => {
  const prose = sampleOutput("prose", 12_000);

  test("each layer is smaller than the one before", async () => {
    const file = write("notes.md", prose);
    const [raw, facts] = await Promise.all([
      keepline(["compress", file, "--layer", "0"]),
      keepline(["compress", file]),
    ]);
    await keepline(["compress", file, "--layer", "2", "--output", "summary.txt"]);
    const summary = readFileSync(join(sandbox.home, "summary.txt"), "utf8");
    expect(raw.stdout).toBe(prose);
    expect(facts.stdout.length).toBeLessThan(prose.length / 2);
    expect(summary.length).toBeGreaterThan(50);
    expect(summary.length).toBeLessThan(facts.stdout.length);
  });

  test("benchmark reports the sizes that shrink gives", async () => {
    const file = write("build.log", LOG);
    const { tokensBefore, results } = JSON.parse(
      (await keepline(["benchmark", file, "--json", ...WHY])).stdout,
    );
    const view = JSON.parse((await keepline(["shrink", file, "--json", "--budget", "600", ...WHY])).stdout);
    expect(tokensBefore).toBe(view.tokensBefore);
    expect(results).toContainEqual({
      method: "shrink, fast, budget 600",
      tokens: view.tokensAfter,
      ms: expect.any(Number),
    });
  });
});

test("--version prints the package's", async () => {
  expect(await keepline(["--version"])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test.each([
  [["shrink", "missing.log"], 1, "missing.log: there is no such file or folder"],
  [["shrink", "."], 1, "it is a folder"],
  [["shrink", "--budget", "10"], 2, "from 50"],
  [["shrink", "--encoding", "ebcdic"], 2, 'no encoding "ebcdic"'],
  [["expand", "kl_000000000000000000000"], 1, "unknown or has expired"],
  [["compress", "--layer", "3"], 2, "from 0 to 2"],
  [["compress", "--output", "no/such/folder"], 1, "Cannot write no/such/folder"],
  [["compress", "--ratio", "7"], 2, "ratio"],
  [["run", "no-such-command"], 127, "no such command"],
  [["mcp", "--url", "ftp://example.com"], 2, "http://"],
  [["serve", "--port", "eighty"], 1, "PORT"],
  [["shrnk"], 2, "Did you mean shrink?"],
])("%j exits with %i and names the cause", async (args, status, cause) => {
  expect(await keepline(args)).toEqual({ status, stdout: "", stderr: expect.stringContaining(cause) });
});
