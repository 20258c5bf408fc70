import { AwsV4Signer } from "aws4fetch";
import { readEnv } from "../read-env.ts";
import { checkKey } from "./check-key.ts";
import type { Store } from "./store.ts";

export interface AwsCredentials {
  accessKeyId: string;
  secretAccessKey: string;
  sessionToken?: string;
}

export interface S3StoreOptions {
  bucket: string;
  /** A folder inside the bucket, such as "agents/prod". */
  prefix?: string;
  /** @default AWS_REGION, AWS_DEFAULT_REGION, then "us-east-1" */
  region?: string;
  /** The address of an S3-compatible server. @default AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL, then AWS */
  endpoint?: string;
  /** A function is called for each request. @default On Node.js, AWS's usual sources. */
  credentials?: AwsCredentials | (() => Promise<AwsCredentials>);
  /** For each attempt of a request. @default 10_000 */
  timeoutMs?: number;
  fetch?: typeof fetch;
}

interface Operation {
  method: "GET" | "PUT" | "DELETE";
  value?: Uint8Array;
  headers?: Record<string, string>;
  /** The error that is an answer, such as that a key is missing. It resolves to `undefined`. */
  expectedCode?: string;
}

const ATTEMPTS = 3;

export function s3Store(options: S3StoreOptions): Store & Pick<Required<Store>, "putIfAbsent"> {
  const region = options.region ?? readEnv("AWS_REGION") ?? readEnv("AWS_DEFAULT_REGION") ?? "us-east-1";
  const folderUrl = findFolderUrl(options, region);
  const { credentials = defaultCredentials(), timeoutMs = 10_000, fetch = globalThis.fetch } = options;
  const cache = new Map<string, ArrayBuffer>();

  async function sign(url: string, { method, headers }: Operation): Promise<Headers> {
    const keys = typeof credentials === "function" ? await credentials() : credentials;
    // Each day and each renewal of the credentials adds a signing key.
    if (cache.size > 8) cache.clear();
    return (await new AwsV4Signer({ ...keys, url, method, headers, region, service: "s3", cache }).sign())
      .headers;
  }

  async function send(key: string, operation: Operation): Promise<Uint8Array | undefined> {
    const url = folderUrl + checkKey(key);
    const { method, value, expectedCode } = operation;
    const request = { method, headers: await sign(url, operation), body: value && new Uint8Array(value) };
    for (let attempts = 1; ; attempts++) {
      let transient = true;
      try {
        const response = await fetch(url, {
          ...request,
          redirect: "manual",
          signal: AbortSignal.timeout(timeoutMs),
        });
        if (response.ok) return new Uint8Array(await response.arrayBuffer());
        const { code, message } = readError(await response.text());
        if (code && code === expectedCode) return undefined;
        // 409 is S3's answer to two conditional writes at once.
        transient = response.status >= 500 || response.status === 409 || response.status === 429;
        throw new Error(`S3 answered ${method} ${url} with ${response.status} ${code} ${message}`.trim());
      } catch (error) {
        if (!transient || attempts === ATTEMPTS) throw error;
      }
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 50 * 2 ** attempts));
    }
  }

  return {
    get: (key) => send(key, { method: "GET", expectedCode: "NoSuchKey" }),
    async put(key, value) {
      await send(key, { method: "PUT", value });
    },
    async putIfAbsent(key, value) {
      const headers = { "if-none-match": "*" };
      return (
        (await send(key, { method: "PUT", value, headers, expectedCode: "PreconditionFailed" })) !== undefined
      );
    },
    async delete(key) {
      await send(key, { method: "DELETE", expectedCode: "NoSuchKey" });
    },
  };
}

function readError(xml: string): { code: string; message: string } {
  return { code: /<Code>([^<]*)/.exec(xml)?.[1] ?? "", message: /<Message>([^<]*)/.exec(xml)?.[1] ?? "" };
}

function findFolderUrl({ bucket, prefix = "", ...options }: S3StoreOptions, region: string): string {
  if (!/^\w[\w.-]*$/.test(bucket ?? "")) throw new RangeError(`Invalid S3 bucket name "${bucket}".`);
  const segments = prefix.split("/").filter(Boolean);
  if (segments.some((segment) => /^\.\.?$/.test(segment))) {
    throw new RangeError(`The S3 prefix "${prefix}" may not hold "." or "..".`);
  }
  const folder = segments.map((segment) => `${encodeURIComponent(segment)}/`).join("");

  const endpoint = options.endpoint ?? readEnv("AWS_ENDPOINT_URL_S3") ?? readEnv("AWS_ENDPOINT_URL");
  if (endpoint) return `${new URL(endpoint).href.replace(/\/$/, "")}/${bucket}/${folder}`;
  const host = `s3.${region}.amazonaws.com${region.startsWith("cn-") ? ".cn" : ""}`;
  // AWS's certificate does not cover a bucket name with a dot.
  return bucket.includes(".") ? `https://${host}/${bucket}/${folder}` : `https://${bucket}.${host}/${folder}`;
}

function defaultCredentials(): () => Promise<AwsCredentials> {
  let provider: Promise<() => Promise<AwsCredentials>> | undefined;
  return async () => {
    provider ??= import("#platform").then((platform) => platform.awsCredentials());
    return (await provider)();
  };
}
