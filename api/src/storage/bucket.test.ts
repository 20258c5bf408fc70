import { failedBuildLog, requires } from "@keepline/testing";
import { AwsClient } from "aws4fetch";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { outcomeOf, readAllPages, startTestServer, type Tenant, type TestServer } from "../testing/index.ts";
import { startRelay } from "../testing/start-relay.ts";
import { sweep } from "./sweep.ts";
import { looseObjects, originals } from "./tables.ts";

const { TEST_S3_URL = "", AWS_ACCESS_KEY_ID = "", AWS_SECRET_ACCESS_KEY = "" } = process.env;
const output = `\0\uD83D${failedBuildLog()}`;
const call = { output, conversationId: "c", callId: "1" };

describe.runIf(requires("S3 (TEST_S3_URL)", TEST_S3_URL))("originals in S3", () => {
  const bucket = `keepline-${crypto.randomUUID()}`;
  const s3 = new AwsClient({
    accessKeyId: AWS_ACCESS_KEY_ID,
    secretAccessKey: AWS_SECRET_ACCESS_KEY,
    service: "s3",
  });
  let relay: Awaited<ReturnType<typeof startRelay>>;
  let server: TestServer;

  beforeAll(async () => {
    await s3.fetch(`${TEST_S3_URL}/${bucket}`, { method: "PUT" });
    relay = await startRelay(TEST_S3_URL);
    server = await startTestServer({
      env: { KEEPLINE_ORIGINALS_URL: `s3://${bucket}?endpoint=${relay.url}` },
    });
  });
  afterAll(() => server.close().finally(relay.close));

  const shrink = async ({ api }: Tenant, request = call) => (await api("POST", "/v1/shrink", request)).body;
  const countObjects = async ({ workspaceId }: Tenant) => {
    const listing = await s3.fetch(`${TEST_S3_URL}/${bucket}?list-type=2&prefix=${workspaceId}/`);
    return (await listing.text()).split("<Key>").length - 1;
  };

  test("come back exactly, leave nothing of a lost race, and go with their workspace", async () => {
    const tenant = await server.signUp();
    const [view] = await Promise.all([shrink(tenant), shrink(tenant), shrink(tenant)]);
    expect(await server.services.db.select({ content: originals.content }).from(originals)).toEqual([
      { content: null },
    ]);

    await server.services.db.update(looseObjects).set({ dueAt: new Date() });
    await sweep(server.services);
    expect(await countObjects(tenant)).toBe(1);
    expect(await readAllPages(tenant.api, view)).toBe(output);

    await tenant.dashboard("DELETE", "/api/workspace", { name: "Test User's workspace" });
    await expect.poll(() => countObjects(tenant), { timeout: 10_000 }).toBe(0);
  });

  test("a failed write leaves the output whole for good, and a failed read is worth a retry", async () => {
    const tenant = await server.signUp();
    const stored = await shrink(tenant, { ...call, callId: "stored" });
    relay.setUp(false);
    const whole = await shrink(tenant);
    expect(whole).toMatchObject({ text: output, mode: "full", reason: "store_failed" });
    expect(whole.ref).toBeUndefined();
    expect(outcomeOf(await tenant.api("POST", "/v1/expand", stored))).toBe("503 store_unavailable");

    relay.setUp(true);
    expect(await shrink(tenant)).toEqual(whole);
    expect(await readAllPages(tenant.api, stored)).toBe(output);
  });
});
