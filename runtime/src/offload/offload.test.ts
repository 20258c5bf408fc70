import { REF_PATTERN } from "@keepline/core/protocol";
import { sampleOutput, startMockProvider } from "@keepline/testing";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { FORMATS, mockAgent } from "../history/testing/mock-agent.ts";
import { anthropic, findToolUse } from "../messages/index.ts";
import { loadOriginal } from "../replay/index.ts";
import { memoryStore } from "../stores/index.ts";
import { offload } from "./index.ts";

const provider = await startMockProvider({ requireStablePrefix: false });
beforeEach(() => provider.reset());
afterAll(() => provider.close());

const log = (name: string) => `${name}\n${sampleOutput("log", 2000)}`;
const task = { role: "user", content: "Why did it fail?" };

describe.each(FORMATS)("$name", (format) => {
  const agent = mockAgent(provider, format);
  const texts = (messages) => findToolUse(format, messages).results.map(({ text }) => text);
  const movedOf = (messages) => texts(messages).map((text) => text.startsWith("[Keepline moved"));

  async function run(...turns) {
    const messages = [task];
    for (const [index, { name = "read", id, output = log(`turn ${index}`), ...turn }] of turns.entries()) {
      messages.push(
        ...(await agent.step(messages, { thinking: `thought ${index}`, ...turn, calls: [{ name, id }] }, [
          output,
        ])),
      );
    }
    return messages;
  }

  test.each([
    [undefined, [false, true, true]],
    ["entire-conversation", [true, true, true]],
    [{ type: "first-n-messages", count: 4 }, [false, true, true]],
    [{ type: "first-n-messages", count: 99 }, [false, false, false]],
  ])("moves what the boundary %o names, into a history that the provider takes", async (boundary, moved) => {
    const messages = await run({}, { text: "Now the next log." }, {});
    messages.push(...(await agent.send(messages, { thinking: "enough", text: "It timed out." })));
    const before = structuredClone(messages);

    const result = await offload(messages, { store: memoryStore(), boundary });
    expect(movedOf(result.messages)).toEqual(moved);
    expect(messages).toEqual(before);
    await agent.send([...result.messages, { role: "user", content: "Go on." }]);
  });

  test("gives each result its own original, where ids repeat or are long paths", async () => {
    const longId = `../${"a/".repeat(1000)}`;
    const messages = await run({ id: "call_0" }, { id: "call_0" });
    const renamed = JSON.parse(
      JSON.stringify(await run({ id: "call_1", output: log("third") })).replaceAll("call_1", longId),
    );
    messages.push(...renamed.slice(1));

    const store = memoryStore();
    const result = await offload(messages, { store, boundary: "entire-conversation", scope: "a" });
    const refs = texts(result.messages).map((text) => REF_PATTERN.exec(text)[0]);
    const originals = await Promise.all(refs.map((ref) => loadOriginal(store, { ref, scope: "a" })));
    expect(originals.map(({ text }) => text)).toEqual(texts(messages));
    expect(findToolUse(format, result.messages).results.at(-1).callId).toBe(longId);
  });

  test("leaves expansions, readers' results, small results and its own references", async () => {
    const messages = await run(
      { name: "expand" },
      { name: "mcp__docs__expand" },
      { name: "read_file" },
      { output: "ok" },
      {},
    );
    const options = { store: memoryStore(), readerTools: ["read_file"], minCharacters: 0 };
    const once = await offload(messages, options);
    expect(movedOf(once.messages)).toEqual([false, false, false, false, true]);
    expect(await offload(once.messages, options)).toEqual({ messages: once.messages, moved: [], failed: [] });
    expect((await offload(messages, options)).messages).toEqual(once.messages);
  });

  test("leaves a result whole when the store refuses it", async () => {
    const messages = await run({});
    const result = await offload(messages, { store: memoryStore({ maxBytes: 10 }) });
    expect(result).toMatchObject({
      messages,
      moved: [],
      failed: [{ tool: "read", error: expect.any(Error) }],
    });
  });
});

test("keeps images, unknown blocks, cache markers and the thinking before the first edit", async () => {
  const agent = mockAgent(provider, anthropic);
  const image = {
    type: "image",
    source: { type: "base64", media_type: "image/png", data: "A".repeat(5000) },
  };
  const text = { type: "text", text: log("shot"), cache_control: { type: "ephemeral" } };
  const blocks = [
    { type: "redacted_thinking", data: "opaque" },
    { type: "server_tool_use", id: "s1", name: "search", input: {} },
  ];
  const added = await agent.step([task], { thinking: "look", blocks, calls: [{ name: "screenshot" }] }, [
    [text, image, { type: "new_kind" }],
  ]);

  const { messages } = await offload([task, ...added], { store: memoryStore() });
  expect(messages[1]).toBe(added[0]);
  expect(messages[2].content[0].content).toEqual([
    { ...text, text: expect.stringMatching(REF_PATTERN) },
    image,
    { type: "new_kind" },
  ]);
  await agent.send(messages);
});

test.each([
  [{}, "needs a `store`"],
  [{ store: "/var/lib/keepline" }, "file://"],
  [{ store: memoryStore(), boundary: "all" }, "`boundary`"],
  [{ store: memoryStore(), boundary: { type: "first-n-messages", count: -1 } }, "`boundary.count`"],
  [{ store: memoryStore(), format: "gemini" }, "`format`"],
])("refuses bad options, case %#", async (options, message) => {
  await expect(offload([task], options)).rejects.toThrow(message);
});
