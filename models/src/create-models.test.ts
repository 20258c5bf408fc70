import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { requires } from "@keepline/testing";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { CATALOG, modelFolders, SOURCE_FILES } from "./catalog.ts";
import { createModels, describeModelEvent, type ModelEvent, type ModelOptions } from "./index.ts";
import { cachedModel, cachedSource } from "./testing/cached-model.ts";

const QUESTION = "How many people live in Berlin?";
const ANSWER =
  "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square kilometers.";
const OTHER = "Berlin is well known for its museums.";

function emptyFolder() {
  const dir = mkdtempSync(join(tmpdir(), "keepline-models-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

async function startHub(answer: RequestListener) {
  const paths: string[] = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    answer(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { hubUrl: `http://127.0.0.1:${server.address().port}`, paths, close };
}

function open(options: ModelOptions) {
  const events: ModelEvent[] = [];
  const models = createModels({
    download: true,
    dir: emptyFolder(),
    ...options,
    onEvent: (event) => events.push(event),
  });
  onTestFinished(models.close);
  return { models, events };
}

afterEach(() => vi.useRealTimers());

describe("without a model", () => {
  it("reports a failure once, with its cause, and tries again only after a pause that doubles", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const { hubUrl, paths } = await startHub((_, response) => response.writeHead(503).end());
    const { models, events } = open({ hubUrl });
    expect(await models.preload(["english"])).toBe(false);
    expect(models.get("english")).toBeUndefined();
    expect(await models.preload(["english"])).toBe(false);
    expect(paths).toHaveLength(1);
    expect(describeModelEvent(events[0])).toContain("the hub answered 503");

    vi.setSystemTime(Date.now() + 30_000);
    await models.preload(["english"]);
    expect(events.map((event) => event.retryInMs)).toEqual([30_000, 60_000]);
  });

  it("names a refused connection", async () => {
    const { hubUrl, close } = await startHub(() => {});
    close();
    const { models, events } = open({ hubUrl });
    await models.preload(["english"]);
    expect(events[0].cause).toContain("ECONNREFUSED");
  });

  it("keeps no file that is not the pinned one", async () => {
    const { hubUrl } = await startHub((_, response) => response.end("<html>Sign in to this network</html>"));
    const dir = emptyFolder();
    const { models, events } = open({ hubUrl, dir });
    await models.preload(["english"]);
    expect(events.at(-1).cause).toContain("checksum");
    expect(readdirSync(modelFolders(dir, CATALOG.english).source)).toEqual([]);
  });

  it("answers at once while a download stalls, and stops it on close", async () => {
    const { hubUrl, paths } = await startHub((_, response) => response.write("{"));
    const { models, events } = open({ hubUrl });
    expect(models.get("english")).toBeUndefined();
    await expect.poll(() => paths, { timeout: 10_000 }).toHaveLength(1);
    await models.close();
    expect(events.filter(({ type }) => type !== "progress")).toEqual([]);
  });

  it("asks no hub and writes nothing when downloads are off", async () => {
    const { hubUrl, paths } = await startHub((_, response) => response.end());
    const dir = emptyFolder();
    const { models, events } = open({ hubUrl, dir, download: false });
    expect(await models.preload(["english"])).toBe(false);
    expect(paths).toEqual([]);
    expect(readdirSync(dir)).toEqual([]);
    expect(events[0].cause).toContain("downloads are off");
  });
});

const english = await cachedModel("english");

describe.runIf(requires("the english model (a download)", english))("with the english model", () => {
  const sourceFile = (name: string) => readFileSync(join(cachedSource("english"), name));

  it("downloads once for all who share a folder, and shows progress", async () => {
    const { hubUrl, paths } = await startHub((request, response) =>
      response.end(sourceFile(request.url.split("/").at(-1))),
    );
    const dir = emptyFolder();
    const users = [open({ hubUrl, dir }), open({ hubUrl, dir }), open({ hubUrl, dir })];
    expect(await Promise.all(users.map(({ models }) => models.preload(["english"])))).toEqual([
      true,
      true,
      true,
    ]);
    const { repo, revision } = CATALOG.english;
    expect(paths).toEqual(SOURCE_FILES.map((file) => `/${repo}/resolve/${revision}/${file}`));
    expect(users.flatMap(({ events }) => events.map(describeModelEvent))).toContain(
      "Downloading the english model: model.safetensors, 17.6 of 17.6 MB",
    );
  });

  it("builds from files put in the folder, and names one that is cut short", async () => {
    const dir = emptyFolder();
    const { source } = modelFolders(dir, CATALOG.english);
    mkdirSync(source, { recursive: true });
    for (const file of SOURCE_FILES) writeFileSync(join(source, file), sourceFile(file).subarray(0, 1e6));
    const cutShort = open({ dir, download: false });
    expect(await cutShort.models.preload(["english"])).toBe(false);
    expect(cutShort.events[0].cause).toContain("model.safetensors");

    writeFileSync(join(source, "model.safetensors"), sourceFile("model.safetensors"));
    expect(await open({ dir, download: false }).models.preload(["english"])).toBe(true);
  });

  it("scores each passage on its own", async () => {
    const [alone] = await english.score(QUESTION, [ANSWER]);
    const [other, among] = await english.score(QUESTION, [OTHER, ANSWER, ""]);
    expect(among).toBe(alone);
    expect(alone).toBeGreaterThan(5);
    expect(other).toBeLessThan(-3);
  });

  it("tells what resembles a query in other words", async () => {
    const scores = await english.resemblance("doctor salary", [
      OTHER,
      "A physician earns a good wage.",
      "",
      "It rained.",
    ]);
    expect(scores.indexOf(Math.max(...scores))).toBe(1);
    expect(await english.resemblance("", [OTHER])).toEqual([0]);
    expect(await english.resemblance(QUESTION, [])).toEqual([]);
  });

  it("reads the end of a long query and the start of a long passage", async () => {
    const scoreWith = (filler: string) =>
      english.score(`${filler} ${"well ".repeat(50)}${QUESTION}`, [`${ANSWER.repeat(9)} ${filler}`]);
    expect(await scoreWith("cats ".repeat(100_000))).toEqual(await scoreWith("dogs"));
  });
});

const large = await cachedModel("english-large");

it.runIf(requires("the english-large model (a download)", large))("gives its known scores", async () => {
  const [answer, other] = await large.score(QUESTION, [ANSWER, OTHER]);
  expect(Math.abs(answer - 8.5)).toBeLessThan(0.3);
  expect(Math.abs(other + 4.4)).toBeLessThan(0.3);
});

const multilingual = await cachedModel("multilingual");

it.runIf(requires("the multilingual model (a download)", multilingual))(
  "finds an answer in another language",
  async () => {
    const [answer, other] = await multilingual.score(QUESTION, [
      "柏林有三百五十万居民。",
      "Берлин известен своими музеями.",
    ]);
    expect(answer).toBeGreaterThan(5);
    expect(other).toBeLessThan(0);
  },
);
