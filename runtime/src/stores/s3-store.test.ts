import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { s3Store } from "./s3-store.ts";

const folder = mkdtempSync(join(tmpdir(), "keepline-aws-"));
const Expiration = "2100-01-01T00:00:00Z";
const temporary = (AccessKeyId) =>
  JSON.stringify({ AccessKeyId, SecretAccessKey: "secret", Token: "session", Expiration });

/** Stands in for the container's endpoint, the instance's metadata and STS. */
const ANSWERS = {
  "/container": temporary("CONTAINER"),
  "/latest/api/token": "token",
  "/latest/meta-data/iam/security-credentials/": "role",
  "/latest/meta-data/iam/security-credentials/role": temporary("INSTANCE"),
  "/": `<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials><AccessKeyId>WEB</AccessKeyId>
    <SecretAccessKey>secret</SecretAccessKey><SessionToken>session</SessionToken><Expiration>${Expiration}</Expiration>
    </Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>`,
};
const aws = createServer((request, response) => response.end(ANSWERS[request.url]));
let awsUrl: string;

beforeAll(async () => {
  await once(aws.listen(0, "127.0.0.1"), "listening");
  awsUrl = `http://127.0.0.1:${aws.address().port}`;
});
afterAll(() => {
  aws.close();
  rmSync(folder, { recursive: true });
});

// Every source is the test's own, so that no case can reach this machine's real credentials or metadata.
beforeEach(() => {
  for (const name of Object.keys(process.env)) if (name.startsWith("AWS_")) vi.stubEnv(name, undefined);
  stubEnv({
    AWS_CONFIG_FILE: join(folder, "none"),
    AWS_SHARED_CREDENTIALS_FILE: join(folder, "none"),
    AWS_EC2_METADATA_SERVICE_ENDPOINT: awsUrl,
    AWS_ENDPOINT_URL_STS: awsUrl,
  });
});
afterEach(() => vi.unstubAllEnvs());

function stubEnv(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
}

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** A store whose requests are recorded and go nowhere. */
function recorded(options = {}, statuses = []) {
  const requests = [];
  const fetch = async (url, { headers }) => {
    requests.push({ url, headers });
    return new Response("", { status: statuses.shift() ?? 200 });
  };
  return { requests, store: s3Store({ bucket: "bucket", fetch, ...options }) };
}

describe("credentials", () => {
  it.each([
    ["the environment", "ENV", null, () => ({ AWS_ACCESS_KEY_ID: "ENV", AWS_SECRET_ACCESS_KEY: "secret" })],
    [
      "a profile",
      "PROFILE",
      null,
      () => ({
        AWS_PROFILE: "work",
        AWS_SHARED_CREDENTIALS_FILE: file(
          "credentials",
          "[work]\naws_access_key_id = PROFILE\naws_secret_access_key = secret\n",
        ),
      }),
    ],
    [
      "a web identity",
      "WEB",
      "session",
      () => ({
        AWS_WEB_IDENTITY_TOKEN_FILE: file("token", "identity"),
        AWS_ROLE_ARN: "arn:aws:iam::123456789012:role/agent",
        AWS_REGION: "us-east-1",
      }),
    ],
    [
      "the container",
      "CONTAINER",
      "session",
      () => ({ AWS_CONTAINER_CREDENTIALS_FULL_URI: `${awsUrl}/container` }),
    ],
    ["the instance", "INSTANCE", "session", () => ({})],
  ])("come from %s", async (_source, keyId, token, env) => {
    stubEnv(env());
    const { store, requests } = recorded();
    await store.get("key");
    expect(requests[0].headers.get("authorization")).toContain(`Credential=${keyId}/`);
    expect(requests[0].headers.get("x-amz-security-token")).toBe(token);
  });

  it("that are missing are named as the cause", async () => {
    stubEnv({ AWS_EC2_METADATA_DISABLED: "true" });
    await expect(recorded().store.get("key")).rejects.toThrow("Could not load credentials");
  });
});

describe("requests", () => {
  const credentials = { accessKeyId: "id", secretAccessKey: "secret" };

  it.each([
    [{ region: "eu-west-1", prefix: "a/b" }, "https://bucket.s3.eu-west-1.amazonaws.com/a/b/key"],
    [{ bucket: "with.dot" }, "https://s3.us-east-1.amazonaws.com/with.dot/key"],
    [{ endpoint: "https://s3.example.com/" }, "https://s3.example.com/bucket/key"],
  ])("with %j go to %s", async (options, url) => {
    const { store, requests } = recorded({ credentials, ...options });
    await store.get("key");
    expect(requests[0].url).toBe(url);
  });

  it("are tried again after a server's error, but not for ever", async () => {
    const { store, requests } = recorded({ credentials }, [503, 200, 500, 500, 500]);
    await store.put("key", new Uint8Array(1));
    await expect(store.put("key", new Uint8Array(1))).rejects.toThrow("500");
    expect(requests).toHaveLength(5);
  });
});
