import { failedBuildLog } from "@keepline/testing";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { routes } from "../app.ts";
import { ERROR_STATUSES } from "../errors.ts";
import { startTestServer, type Tenant, type TestServer } from "../testing/index.ts";
import type { TestReply } from "../testing/test-client.ts";
import { valuesOf } from "../testing/values-of.ts";

const ajv = addFormats(new Ajv2020({ strict: false, formats: { sha256_hex: true } }));

/** Refusals that depend on stored state, or on two fields at once, which no schema can tell. */
const BEYOND_SCHEMAS =
  /^(from: must be before|step: the range|expiresAt: must be in|name: is not this|token: this link|\w*[pP]assword: is wrong|timeZone: |body: must set)/;

/** These hash a password for each request, or end the session. */
const FEW_RUNS = /^\/api\/auth\//;

const operations = routes
  .map(({ contract }) => contract)
  .filter(({ access }) => access !== "gateway")
  .map(({ method, path }) => [method, path.replace(/:(\w+)/g, "{$1}")]);

let server: TestServer;
let description: TestReply["body"];
let shared: Tenant;
let known: { ref: string; id: string };

beforeAll(async () => {
  server = await startTestServer({ env: { KEEPLINE_REQUESTS_PER_MINUTE: "100000" } });
  description = (await server.send("GET", "/openapi.json")).body;
  shared = await server.signUp();
  const { ref } = (await shared.api("POST", "/v1/shrink", { output: failedBuildLog(), model: "gpt-5" })).body;
  known = { ref, id: (await shared.dashboard("GET", "/api/calls")).body.calls[0].id };
});
afterAll(() => server.close());

function schemaOf({ parameters }, place: string) {
  const placed = parameters.filter((parameter) => parameter.in === place);
  return {
    type: "object",
    properties: Object.fromEntries(placed.map(({ name, schema }) => [name, schema])),
    required: placed.filter(({ required }) => required).map(({ name }) => name),
  };
}

test("declares each parameter of each path", () => {
  for (const [path, methods] of Object.entries(description.paths)) {
    const named = Array.from(path.matchAll(/{(\w+)}/g), ([, name]) => name);
    for (const operation of Object.values(methods))
      expect(schemaOf(operation, "path").required, path).toEqual(named);
  }
});

test.each(operations)("%s %s takes and gives what its description says", async (method, path) => {
  const operation = description.paths[path][method];
  const schemas = {
    params: schemaOf(operation, "path"),
    query: schemaOf(operation, "query"),
    body: operation.requestBody?.content["application/json"].schema ?? { const: undefined },
  };
  const isValid = (part: string, value: unknown) => ajv.validate(schemas[part], value);
  // An address holds only text, so a value of the wrong type may be right once it is in one.
  const inAddress = (part: string) => valuesOf(schemas[part]).filter((value) => isValid(part, value));
  const requests = fc.tuple(
    inAddress("params").filter((params) => !Object.values(params).includes("")),
    inAddress("query"),
    operation.requestBody ? valuesOf(schemas.body) : fc.constant(undefined),
    fc.boolean(),
  );
  const { key, cookie } = path.endsWith("sign-out") ? await server.signUp() : shared;
  const hasInput =
    operation.requestBody || operation.parameters.some((parameter) => parameter.in !== "header");
  const numRuns = hasInput ? (FEW_RUNS.test(path) ? 3 : 25) : 1;

  for (const [params, query, drawn, isKnown] of fc.sample(requests, { seed: 1, numRuns })) {
    const body = isKnown && drawn?.ref ? { ...drawn, ref: known.ref } : drawn;
    if (body?.password === shared.password) body.password = "another passphrase";
    if (body?.currentPassword === shared.password) body.currentPassword = "another passphrase";
    const filled = path.replace(/{(\w+)}/g, (_, name) =>
      encodeURIComponent((isKnown && known[name]) || params[name]),
    );
    const address = `${filled}?${new URLSearchParams(query)}`;
    const reply = await server.send(method, address, body, { cookie, authorization: `Bearer ${key}` });
    const told = JSON.stringify({ address, body, reply: reply.body });

    expect(reply.status, told).toBeLessThan(500);
    const { content } = operation.responses[reply.status] ?? description.components.responses.error;
    const { schema = {} } = content[reply.headers.get("content-type").split(";")[0]];
    expect(ajv.validate(schema, reply.body), `${ajv.errorsText()}: ${told}`).toBe(true);
    const { code, message } = reply.body.error ?? {};
    expect(ERROR_STATUSES[code] ?? 200, told).toBe(reply.status);
    if (operation.requestBody && !isValid("body", body)) expect(code, told).toBe("invalid_request");
    else if (code === "invalid_request") expect(message, told).toMatch(BEYOND_SCHEMAS);
  }
});
