import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { requires } from "@keepline/testing";
import { AwsClient } from "aws4fetch";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { folderStore } from "../node/index.ts";
import { decodeText, encodeText, memoryStore, openStore, putIfAbsent, type Store, s3Store } from "./index.ts";

const root = mkdtempSync(join(tmpdir(), "keepline-stores-"));
const unique = () => crypto.randomUUID();
afterAll(() => rmSync(root, { recursive: true }));

function customStore(): Store {
  const values = new Map();
  return {
    get: async (key) => values.get(key),
    put: async (key, value) => void values.set(key, value.slice()),
    delete: async (key) => void values.delete(key),
  };
}

function contract(create: () => Store, { builtIn = true } = {}) {
  let store: Store;
  beforeEach(() => {
    store = create();
  });
  const read = async (key) => decodeText(await store.get(key));

  it("returns every byte, of an empty and of a large value", async () => {
    const large = Buffer.alloc(
      2 ** 20,
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
    );
    await store.put("large", new Uint8Array(large));
    await store.put("empty", new Uint8Array());
    expect(large.equals(await store.get("large"))).toBe(true);
    expect(await store.get("empty")).toEqual(new Uint8Array());
  });

  it("replaces, deletes, and finds nothing under a missing key", async () => {
    expect(await store.get("a/b")).toBeUndefined();
    await store.put("a/b", encodeText("first"));
    await store.put("a/b", encodeText("second"));
    expect(await read("a/b")).toBe("second");
    await store.delete("a/b");
    await store.delete("a/b");
    expect(await store.get("a/b")).toBeUndefined();
  });

  it("keeps a value that its writer changes afterwards", async () => {
    const value = encodeText("kept");
    await store.put("key", value);
    value.fill(0);
    expect(await read("key")).toBe("kept");
  });

  it("leaves the first value in place with putIfAbsent", async () => {
    expect(await putIfAbsent(store, "key", encodeText("first"))).toBe(true);
    expect(await putIfAbsent(store, "key", encodeText("second"))).toBe(false);
    expect(await read("key")).toBe("first");
  });

  if (!builtIn) return;

  it("lets exactly one of many writers at once win", async () => {
    const wrote = await Promise.all(
      [0, 1, 2, 3, 4, 5].map((n) => putIfAbsent(store, "key", encodeText(`${n}`))),
    );
    expect(wrote.filter(Boolean)).toHaveLength(1);
    expect(await read("key")).toBe(`${wrote.indexOf(true)}`);
  });

  it("refuses each key that could leave its place", async () => {
    const keys = [
      "",
      "..",
      "../a",
      "a/../../b",
      "/a",
      "a//b",
      "a\\b",
      "%2e%2e/a",
      "a?b",
      "a#b",
      "a\0",
      "a\n",
      "C:a",
      ".usage",
      "a".repeat(2000),
    ];
    for (const key of keys) {
      await expect(store.put(key, encodeText("x"))).rejects.toThrow("Invalid store key");
      await expect(store.putIfAbsent(key, encodeText("x"))).rejects.toThrow("Invalid store key");
      await expect(store.get(key)).rejects.toThrow("Invalid store key");
      await expect(store.delete(key)).rejects.toThrow("Invalid store key");
    }
  });
}

describe("a memory store", () => {
  contract(memoryStore);

  it("refuses a write when full, keeps what it holds, and takes it once there is room", async () => {
    const store = memoryStore({ maxBytes: 100 });
    await store.put("a", new Uint8Array(60));
    await expect(store.put("b", new Uint8Array(60))).rejects.toThrow("full");
    expect(await store.get("a")).toHaveLength(60);
    await store.delete("a");
    await store.put("b", new Uint8Array(60));
  });
});

describe("a folder store", () => contract(() => folderStore(join(root, unique()), { maxBytes: 2 ** 24 })));
describe("a file:// URL", () => contract(() => openStore(pathToFileURL(join(root, `a b ${unique()}`)).href)));
describe("a custom store", () => contract(() => openStore(customStore()), { builtIn: false }));

const endpoint = process.env.TEST_S3_URL;
describe.runIf(requires("S3 (TEST_S3_URL)", endpoint))("an S3 store", () => {
  const bucket = `stores-${unique()}`;
  const credentials = {
    accessKeyId: process.env.AWS_ACCESS_KEY_ID,
    secretAccessKey: process.env.AWS_SECRET_ACCESS_KEY,
  };
  beforeAll(async () => {
    const client = new AwsClient({ ...credentials, service: "s3", region: process.env.AWS_REGION });
    expect((await client.fetch(`${endpoint}/${bucket}`, { method: "PUT" })).status).toBe(200);
  });

  contract(() => openStore(`s3://${bucket}/a b+é/${unique()}?endpoint=${endpoint}`));

  it("keeps prefixes apart", async () => {
    await s3Store({ bucket, endpoint, credentials, prefix: "team" }).put("a/key", encodeText("x"));
    expect(await s3Store({ bucket, endpoint, credentials, prefix: "/team/a/" }).get("key")).toEqual(
      encodeText("x"),
    );
    expect(await s3Store({ bucket, endpoint, credentials, prefix: "tea" }).get("m/a/key")).toBeUndefined();
  });

  it("takes neither a wrong secret nor a missing bucket for a missing key", async () => {
    const wrong = { ...credentials, secretAccessKey: "wrong" };
    await expect(s3Store({ bucket, endpoint, credentials: wrong }).get("key")).rejects.toThrow("403");
    await expect(s3Store({ bucket: "missing", endpoint, credentials }).get("key")).rejects.toThrow(
      "NoSuchBucket",
    );
  });
});

describe("openStore", () => {
  it.each([
    ["./relative", "file:// or s3://"],
    ["https://example.com/store", "file:// or s3://"],
    ["file://relative/path", "absolute path"],
    ["s3:///prefix", "bucket name"],
    ["s3://bucket/a%2F..%2Fb", "prefix"],
    ["s3://bucket?regoin=eu-west-1", '"regoin"'],
    ["s3://id:secret@bucket", "no credentials"],
    [{ get() {} }, "put()"],
  ])("names what is wrong with %j", (source, message) => {
    expect(() => openStore(source)).toThrow(message);
  });
});
