import { createId } from "../ids.ts";

export interface TestReply {
  status: number;
  headers: Headers;
  // biome-ignore lint/suspicious/noExplicitAny: a test reads whatever the server sent.
  body: any;
}

export type Send = (
  method: string,
  path: string,
  json?: unknown,
  headers?: Record<string, string>,
) => Promise<TestReply>;

/** Sends JSON with fixed headers. The reply's body is parsed if it is JSON. */
export function sender(url: string, fixedHeaders: Record<string, string> = {}): Send {
  return async (method, path, json, headers) => {
    const response = await fetch(url + path, {
      method: method.toUpperCase(),
      headers: { "content-type": "application/json", ...fixedHeaders, ...headers },
      body: JSON.stringify(json),
    });
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  };
}

export function cookieOf({ headers }: TestReply): string {
  return headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

export const PASSWORD = "a long passphrase";

export type Tenant = Awaited<ReturnType<typeof signUpTenant>>;

/** A new account with a workspace and a key, made as a user would. `api` sends the key, `dashboard` the cookie. */
export async function signUpTenant(url: string, fields: { invitation?: string; email?: string } = {}) {
  const account = {
    name: "Test User",
    email: `${createId("user")}@example.com`,
    password: PASSWORD,
    ...fields,
  };
  const signedUp = await sender(url)("POST", "/api/auth/sign-up/email", account);
  if (signedUp.status !== 200) throw new Error(`Sign-up failed: ${JSON.stringify(signedUp.body)}`);
  const cookie = cookieOf(signedUp);
  const dashboard = sender(url, { cookie });
  const { user, workspace } = (await dashboard("GET", "/api/session")).body;
  const { id: keyId, key }: { id: string; key: string } = (
    await dashboard("POST", "/api/keys", { name: "test" })
  ).body;
  const api = sender(url, { authorization: `Bearer ${key}` });
  return {
    ...account,
    userId: String(user.id),
    workspaceId: String(workspace.id),
    cookie,
    key,
    keyId,
    api,
    dashboard,
  };
}

/** The pages of `expand`, joined. */
export async function readAllPages(api: Send, request: { ref: string; scope?: string }): Promise<string> {
  let text = "";
  for (let page: number | undefined = 1; page; ) {
    const { status, body }: TestReply = await api("POST", "/v1/expand", { ...request, page });
    if (status !== 200) throw new Error(`expand answered ${status} ${body.error.code}`);
    text += body.text;
    page = body.nextPage;
  }
  return text;
}

/** The status and, if there is one, the error's code, as in "429 quota_exceeded". */
export function outcomeOf({ status, body }: TestReply): string {
  return body.error ? `${status} ${body.error.code}` : String(status);
}

export async function usedTokens({ dashboard }: Pick<Tenant, "dashboard">): Promise<number> {
  return (await dashboard("GET", "/api/session")).body.workspace.quota.used;
}
