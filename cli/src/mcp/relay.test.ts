// The real client and server parse and print JSON, so what they cannot show is tested on the bytes.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { FAILURE } from "@keepline/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { EXACT_RECORD, exactOrdersJson, LOG, refIn } from "../testing/outputs.ts";
import { useSandbox } from "../testing/sandbox.ts";

const sandbox = useSandbox();
const TOOLS =
  '{"tools":[{"name":"find","inputSchema":{"type":"object","properties":{"id":{"maximum":9223372036854775807}}}}]}';
const request = (id, method, params = "{}") =>
  `{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${params}}`;
const find = (id, args = "{}") => request(id, "tools/call", `{"name":"find","arguments":${args}}`);

/** Runs as a process too, so it may use nothing from outside itself. It answers a call with the call, and the result. */
function answer(line, { tools, results }) {
  const { method, params } = JSON.parse(line);
  const id = /"id":("[^"]*"|\d+)/.exec(line)[1];
  const result =
    method === "tools/list" ? tools[params.cursor ?? "first"] : `{"received":${line},${results.shift()}}`;
  return `{"jsonrpc":"2.0","id":${id},"result":${result}}`;
}

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return ["--url", `http://127.0.0.1:${server.address().port}`];
}

async function exchange(upstream, lines) {
  const { stdout, ...rest } = await sandbox.keepline(["mcp", "--budget", "2000", ...upstream], {
    input: lines.join("\n"),
  });
  return { replies: stdout.trim().split("\n"), ...rest };
}

const UPSTREAMS = {
  stdio(script) {
    const source = `const script = ${JSON.stringify(script)};
      console.log("Listening");
      require("node:readline").createInterface(process.stdin).on("line", (line) => console.log((${answer})(line, script)));`;
    return ["--", process.execPath, sandbox.write("server.cjs", source)];
  },
  HTTP: (script) => listen(async (incoming, response) => response.end(answer(await text(incoming), script))),
};

describe.each(Object.keys(UPSTREAMS))("over %s", (transport) => {
  const relay = async (lines, results, tools = { first: TOOLS }) =>
    (await exchange(await UPSTREAMS[transport]({ tools, results }), lines)).replies;

  test("numbers stay as written in ids, schemas, arguments and results", async () => {
    const replies = await relay(
      [
        request(1, "tools/list"),
        find("9007199254740995", '{"id":9007199254740993,"intent":"Quetzal Imports","price":1.10}'),
      ],
      [
        `"content":[{"type":"text","text":${JSON.stringify(exactOrdersJson)}}],"structuredContent":${exactOrdersJson}`,
      ],
    );
    expect(replies).toHaveLength(2);
    expect(replies[0]).toContain('{"maximum":9223372036854775807}');
    expect(replies[1]).toContain('{"jsonrpc":"2.0","id":9007199254740995,"result"');
    expect(replies[1]).toContain('"arguments":{"id":9007199254740993,"price":1.10}');
    expect(replies[1]).toContain(EXACT_RECORD);
    expect(JSON.parse(replies[1]).result.content[0].text).toContain(EXACT_RECORD);
    expect(replies[1].length).toBeLessThan(exactOrdersJson.length / 2);
  });

  test("an unknown block keeps its bytes and its place", async () => {
    const unknown = '{"type":"hologram", "depth":1.50,"text":"a\u2028b"}';
    const [reply] = await relay(
      [find(1)],
      [`"content":[${unknown},{"type":"text","text":${JSON.stringify(LOG)}}]`],
    );
    expect(reply).toContain(`"content":[${unknown},{"type":"text","text":"[Keepline view`);
    expect(reply).toContain(FAILURE);
  });

  test("a result that is nested too deeply to read passes whole", async () => {
    const result = `"structuredContent":{"a":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
    expect((await relay([find(1)], [result]))[0].endsWith(`${result}}}`)).toBe(true);
  });

  test("other methods pass byte for byte, also from a batch", async () => {
    const line = request(`"${"a/".repeat(1000)}"`, "vendor/custom", '{ "n": 1e3 }');
    const [reply] = await relay([`[${line}]`], ['"total" : 2.0']);
    expect(reply).toBe(
      `{"jsonrpc":"2.0","id":"${"a/".repeat(1000)}","result":{"received":${line},"total" : 2.0}}`,
    );
  });

  test("a paged list gets expand once, under another name if the server has its own", async () => {
    const tools = {
      first: '{"tools":[],"nextCursor":""}',
      "": '{"tools":[{"name":"expand","inputSchema":{"type":"object"}}]}',
    };
    const lines = [
      request(1, "tools/list"),
      request(2, "tools/list", '{"cursor":""}'),
      request(3, "tools/call", '{"name":"expand"}'),
    ];
    const replies = (await relay(lines, ['"content":[]'], tools))
      .map((line) => JSON.parse(line))
      .sort((a, b) => a.id - b.id);
    expect(replies[0].result.tools).toEqual([]);
    expect(replies[1].result.tools.map(({ name }) => name)).toEqual(["expand", "keepline__expand"]);
    expect(replies[2].result.received.params.name).toBe("expand");
  });
});

test("a request id that is used again gets its own result", async () => {
  const results = [LOG, LOG.replaceAll("INFO", "DEBUG")].map(
    (text) => `"content":[{"type":"text","text":${JSON.stringify(text)}}]`,
  );
  for (const [index, level] of ["INFO", "DEBUG"].entries()) {
    const upstream = UPSTREAMS.stdio({ tools: { first: TOOLS }, results: [results[index]] });
    const [reply] = (await exchange(upstream, [find(1)])).replies;
    expect((await sandbox.keepline(["expand", refIn(reply), "--lines", "1-1"])).stdout).toContain(level);
  }
});

test("a broken stream is resumed from its last event", async () => {
  const upstream = await listen(({ method, headers }, response) => {
    response.setHeader("content-type", "text/event-stream");
    response.end(
      method === "POST"
        ? "id: e-1\ndata:\n\n"
        : `data: {"id":1,\ndata: "result":{"after":"${headers["last-event-id"]}"}}\n\n`,
    );
  });
  expect((await exchange(upstream, [request(1, "ping")])).replies).toEqual([
    '{"id":1, "result":{"after":"e-1"}}',
  ]);
});

test("a refusal by an HTTP server becomes an error that names its status", async () => {
  const upstream = await listen((_, response) => response.writeHead(401).end("Sign in first."));
  const { replies } = await exchange(upstream, [request(7, "initialize")]);
  expect(JSON.parse(replies[0])).toMatchObject({
    id: 7,
    error: { message: expect.stringMatching(/401.*Sign in first/) },
  });
});

test("the wrapper exits with its server's status, and keeps the key from it", async () => {
  const server = ["--", "sh", "-c", 'echo "key=$KEEPLINE_API_KEY" >&2; exit 3'];
  const result = await sandbox.keepline(["mcp", ...server], { env: { KEEPLINE_API_KEY: "secret" } });
  expect(result).toEqual({ status: 3, stdout: "", stderr: "key=\n" });
  expect(await sandbox.keepline(["mcp", "--", "no-such-server"])).toMatchObject({
    status: 127,
    stderr: expect.stringContaining("no-such-server"),
  });
});
