import { REF_PATTERN } from "@keepline/core/protocol";
import { sampleOutput } from "@keepline/testing";
import { expect, it, vi } from "vitest";
import { Keepline } from "../../local/index.ts";
import * as anthropic from "../anthropic.ts";
import * as chat from "../openai-chat.ts";
import * as responses from "../openai-responses.ts";

const log = sampleOutput("log", 20_000);
const question = [{ role: "user", content: "What failed?" }];
const use = (id, name, fields = {}) => ({ type: "tool_use", id, name, input: {}, ...fields });
const tool = (name, run) => ({ name, input_schema: { type: "object" }, run });

it("keeps unknown blocks and a long id, and tells blocks from an array of data", async () => {
  const unknown = { type: "hologram", frames: log };
  const data = [{ type: "image", url: "https://example.com/a.png" }];
  const id = "a/".repeat(1000);
  const toolbox = anthropic.createToolbox(new Keepline(), [
    tool("blocks", () => [unknown, { type: "text", text: log, cache_control: { type: "ephemeral" } }]),
    tool("data", () => data),
  ]);
  const [{ content }] = await toolbox.run({ content: [use(id, "blocks"), use("b", "data")] }, question);

  expect(content[0].tool_use_id).toBe(id);
  expect(content[0].content).toEqual([
    unknown,
    { type: "text", text: expect.stringMatching(REF_PATTERN), cache_control: { type: "ephemeral" } },
  ]);
  expect(content[1].content).toBe(JSON.stringify(data));
});

it("answers an unknown tool with an error, and leaves other calls to the provider or the application", async () => {
  const search = { type: "web_search_20250305", name: "web_search" };
  const toolbox = anthropic.createToolbox(new Keepline(), [search, tool("ask_user", undefined)]);
  const content = [
    use("a", "web_search", { type: "server_tool_use" }),
    use("b", "ask_user"),
    use("c", "invented"),
  ];

  expect(toolbox.definitions[0]).toEqual(search);
  expect(await toolbox.run({ content }, question)).toMatchObject([
    { content: [{ tool_use_id: "c", is_error: true }] },
  ]);
});

it("runs no call that the token limit cut off, and lets no tool change the history", async () => {
  const run = vi.fn((args) => delete args.path);
  const content = [use("a", "write", { input: { path: "a" } }), use("b", "write")];
  const [results] = await anthropic
    .createToolbox(new Keepline(), [tool("write", run)])
    .run({ content, stop_reason: "max_tokens" }, question);

  expect(run).toHaveBeenCalledOnce();
  expect(results.content[1]).toMatchObject({ is_error: true, content: expect.stringContaining("not run") });
  expect(content[0].input).toEqual({ path: "a" });
});

it("passes whole what code will read", async () => {
  const fromCode = use("a", "read", { caller: { type: "code_execution_20250825" } });
  const [results] = await anthropic
    .createToolbox(new Keepline(), [tool("read", () => log)])
    .run({ content: [fromCode] }, question);
  expect(results.content[0].content).toBe(log);

  const withSchema = { type: "function", name: "read", output_schema: { type: "string" }, run: () => log };
  const output = [{ type: "function_call", call_id: "a", name: "read", arguments: "{}" }];
  expect(await responses.createToolbox(new Keepline(), [withSchema]).run({ output }, question)).toMatchObject(
    [{ output: log }],
  );
});

it("gives a tool its arguments as written, and the model an error for broken ones", async () => {
  const echo = {
    type: "function",
    function: { name: "echo" },
    run: (_args, { rawArguments }) => rawArguments,
  };
  const exact = '{"id":9007199254740993,"price":1.10}';
  const tool_calls = [exact, '{"id":'].map((text, id) => ({
    id: `${id}`,
    function: { name: "echo", arguments: text },
  }));
  const results = await chat
    .createToolbox(new Keepline(), [echo])
    .run({ choices: [{ message: { role: "assistant", tool_calls } }] }, question);
  expect(results.map(({ content }) => content)).toEqual([exact, expect.stringMatching(/^Error: .*JSON/)]);
});

it("follows a conversation that OpenAI holds, and leaves a shell call alone", async () => {
  const keepline = new Keepline();
  const shrink = vi.spyOn(keepline, "shrink");
  const toolbox = responses.createToolbox(keepline, [{ type: "function", name: "read", run: () => "ok" }]);
  const response = (id, previous_response_id) => ({
    object: "response",
    id,
    previous_response_id,
    output: [
      { type: "function_call", call_id: `call_${id}`, name: "read", arguments: "{}" },
      { type: "shell_call", call_id: "shell", action: {} },
    ],
  });
  const results = await toolbox.run(response("b", "a"), await toolbox.run(response("a"), "What failed?"));

  expect(results).toEqual([{ type: "function_call_output", call_id: "call_b", output: "ok" }]);
  const [[first], [second]] = shrink.mock.calls;
  expect(second).toMatchObject({ intent: "What failed?", conversationId: first.conversationId });
});

it("refuses a tool of the application's that is named expand", () => {
  expect(() => anthropic.createToolbox(new Keepline(), [tool("expand", () => "")])).toThrow("another name");
});

it("refuses a response that has not arrived, rather than find no calls in it", async () => {
  const toolbox = anthropic.createToolbox(new Keepline(), []);
  await expect(toolbox.run(Promise.resolve({ content: [] }), [])).rejects.toThrow("await it");
});
