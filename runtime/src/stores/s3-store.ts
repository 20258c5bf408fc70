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

const ATTEMPTS = 3;

export function s3Store(options: S3StoreOptions): Store & Pick<Required<Store>, "putIfAbsent"> {
  const region = options.region ?? readEnv("AWS_REGION") ?? readEnv("AWS_DEFAULT_REGION") ?? "us-east-1";
  const folderUrl = findFolderUrl(options, region);
  const { credentials = defaultCredentials(), timeoutMs = 10_000, fetch = globalThis.fetch } = options;
  const signingKeys = new Map<string, ArrayBuffer>();

  async function attempt(url: string, method: string, body?: BufferSource, headers?: HeadersInit) {
    const keys = typeof credentials === "function" ? await credentials() : credentials;
    // A day and a set of credentials each add a signing key.
    if (signingKeys.size > 8) signingKeys.clear();
    const signer = new AwsV4Signer({
      ...keys,
      url,
      method,
      headers,
      region,
      service: "s3",
      cache: signingKeys,
    });
    const response = await fetch(url, {
      method,
      body,
      headers: (await signer.sign()).headers,
      redirect: "manual",
      signal: AbortSignal.timeout(timeoutMs),
    });
    return { status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
  }

  /** Resolves to `undefined` when S3 answers with the `expected` error code. */
  async function send(
    method: string,
    key: string,
    expected?: string,
    value?: Uint8Array,
    headers?: HeadersInit,
  ) {
    const url = folderUrl + checkKey(key);
    for (let attempts = 1; ; attempts++) {
      const { status, body } = await attempt(url, method, value && new Uint8Array(value), headers);
      if (status < 300 && status > 0) return body;
      const error = new TextDecoder().decode(body);
      const code = /<Code>([^<]*)/.exec(error)?.[1];
      if (code !== undefined && code === expected) return undefined;
      // 409 is S3's answer to two conditional writes at once.
      if (attempts === ATTEMPTS || (status < 500 && status !== 409 && status !== 429)) {
        const message = /<Message>([^<]*)/.exec(error)?.[1];
        throw new Error(
          `S3 answered ${method} ${url} with ${[status, code, message].filter(Boolean).join(" ")}`,
        );
      }
      await new Promise((resolve) => setTimeout(resolve, Math.random() * 50 * 2 ** attempts));
    }
  }

  return {
    get: (key) => send("GET", key, "NoSuchKey"),
    async put(key, value) {
      await send("PUT", key, undefined, value);
    },
    async putIfAbsent(key, value) {
      return (await send("PUT", key, "PreconditionFailed", value, { "if-none-match": "*" })) !== undefined;
    },
    async delete(key) {
      await send("DELETE", key, "NoSuchKey");
    },
  };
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
