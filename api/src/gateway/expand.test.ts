import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { gatewayNotes } from "./tables.ts";
import { APIS, openaiClient, SPEAKERS } from "./testing/speakers.ts";
import { callExpand, LOG, startGateway } from "./testing/start-gateway.ts";

const gateway = await startGateway();
const { provider, agent, seen, tenant } = gateway;
const CUT_LINE = LOG.split("\n")[20];
const ENDED = { anthropic: "end_turn", "openai-chat": "stop", "openai-responses": "completed" };
const expansion = expect.stringContaining(CUT_LINE);

beforeEach(() => provider.reset());
afterAll(() => gateway.close());

describe.each(APIS.flatMap((api) => [false, true].map((stream) => ({ api, stream }))))(
  "$api, streamed: $stream",
  ({ api, stream }) => {
    test("answers expand itself, and carries the hidden turns in later requests", async () => {
      const app = agent(api, { stream });
      await app.read(LOG, { thinking: "The log will tell." });
      provider.script(callExpand({ thinking: "Not enough.", text: "Looking closer." }), {
        thinking: "Now I know.",
        text: "It is the total.",
      });
      const reply = await app.send();

      const [, first, second] = provider.requests;
      expect(first.results[0].text).not.toContain(CUT_LINE);
      expect(reply).toMatchObject({
        calls: [],
        stop: ENDED[api],
        text: expect.stringMatching(/^Looking closer.\s*It is the total.$/),
      });
      expect(JSON.stringify(reply.response)).not.toContain("expand");
      expect(reply.outputTokens).toBe(first.usage.outputTokens + second.usage.outputTokens);
      expect(reply.inputTokens).toBe(second.usage.cacheReadTokens + second.usage.cacheWriteTokens);

      for (const question of ["And why?", "Are you sure?"]) {
        app.say(question);
        await app.send();
        expect(seen()).toEqual([first.results[0].text, expansion]);
      }
      expect(await gateway.figures(app.name)).toMatchObject({ calls: 1, expands: 1, requests: 5 });
    });

    test("gives the client only its own call when expand stands beside it", async () => {
      const app = agent(api, { stream });
      await app.read();
      provider.script(callExpand({ thinking: "Both.", calls: [{ name: "read", args: { path: "b.log" } }] }));
      expect((await app.send()).calls).toMatchObject([{ name: "read" }]);

      app.answer("nothing here");
      await app.send();
      expect(seen().slice(1)).toEqual([expansion, "nothing here"]);
      app.say("Go on.");
      await app.send();
      expect(seen().slice(1)).toEqual([expansion, "nothing here"]);
    });

    test("ends the reply after three rounds of expand, and the conversation goes on", async () => {
      const app = agent(api, { stream });
      await app.read();
      provider.script(callExpand(), callExpand(), callExpand(), callExpand());
      const reply = await app.send();

      expect(provider.requests).toHaveLength(5);
      expect(seen().at(-1)).toContain("last expand");
      expect(reply).toMatchObject({
        calls: [],
        stop: ENDED[api],
        text: expect.stringContaining("after 3 rounds"),
      });
      app.say("Continue.");
      await app.send();
      expect(seen().slice(1)).toEqual([expansion, expansion, expansion, expansion]);
    });

    test("passes on the provider's error in a later round", async () => {
      const app = agent(api, { stream });
      await app.read();
      const body = JSON.stringify({
        type: "error",
        error: { type: "overloaded_error", message: "Try later" },
      });
      provider.script(callExpand({ text: "Looking closer." }), { error: { status: 529, body } });
      await expect(app.send()).rejects.toThrow("Try later");
    });
  },
);

describe.each(APIS)("%s", (api) => {
  test("streams text before the provider has finished, in every round", async () => {
    const app = agent(api);
    await app.read();
    const releases = [];
    const hold = () => new Promise((resolve) => releases.push(resolve));
    provider.script(callExpand({ text: "First.", hold: hold() }), { text: "Second.", hold: hold() });
    const reply = await app.send(() => releases.shift()?.());
    expect(reply.text).toMatch(/^First.\s*Second.$/);
  });

  test("fails a stream whose hidden turns cannot be committed, rather than end it", async () => {
    const app = agent(api, { stream: true });
    await app.read();
    provider.script(callExpand(), () => {
      const { db } = gateway.server.services;
      const execute = db.execute.bind(db);
      const lost = Object.assign(new Error("closed"), { code: "CONNECTION_CLOSED" });
      const spy = vi
        .spyOn(db, "execute")
        .mockImplementation((query) =>
          query.queryChunks.includes(gatewayNotes) ? Promise.reject(lost) : execute(query),
        );
      onTestFinished(() => spy.mockRestore());
      return { text: "It is the total." };
    });
    await expect(app.send()).rejects.toThrow("database");
  });

  test("keeps regenerated replies and forks apart", async () => {
    const app = agent(api);
    await app.read();
    const asked = app.history;
    const forks = [];
    for (const turns of [
      [callExpand(), { text: "One." }],
      [{ text: "Two." }],
      [callExpand({}, { lines: "40-41" }), { text: "Three." }],
    ]) {
      app.history = [...asked];
      provider.script(...turns);
      await app.send();
      forks.push(app.history);
    }

    const expansions = [];
    for (const fork of forks) {
      app.history = fork;
      app.say("Why?");
      await app.send();
      expansions.push(seen().slice(1));
    }
    expect(expansions).toEqual([[expansion], [], [expect.stringContaining(LOG.split("\n")[40])]]);
  });

  test("lets a regenerated reply with the same words replace one that nothing has built on", async () => {
    const app = agent(api);
    await app.read();
    const asked = app.history;
    const regenerate = async (...turns) => {
      app.history = [...asked];
      provider.script(...turns, { text: "The total." });
      await app.send();
    };
    const continued = async () => {
      app.say("Why?");
      await app.send();
      return seen().slice(1);
    };
    await regenerate(callExpand());
    await regenerate();
    expect(await continued()).toEqual([]);

    await regenerate(callExpand());
    expect(await continued()).toEqual([expansion]);
    await regenerate(callExpand({}, { lines: "40-41" }));
    expect(await continued()).toEqual([expansion]);
  });

  test("answers a pattern that would stall a backtracking search", async () => {
    const app = agent(api);
    await app.read(`${LOG}${"x".repeat(5000)}\nxxy\n`);
    provider.script(callExpand({}, { pattern: "(x+)+y" }));
    await app.send();
    expect(seen()[1]).toContain("xxy");
  });

  test.each(["scope", "workspace"])(
    "tells the model about a reference that opens nothing, as in another %s",
    async (other) => {
      const owner = agent(api, { headers: { "x-keepline-scope": "customer-1" } });
      await owner.read();
      await owner.send();
      const stranger =
        other === "scope"
          ? agent(api, { headers: { "x-keepline-scope": "customer-2" } })
          : agent(api, {
              key: (await gateway.server.signUp()).key,
              headers: { "x-keepline-scope": "customer-1" },
            });
      stranger.say(`Open this: ${seen()[0].slice(0, 200)}`);
      provider.script(callExpand(), { calls: [{ name: "expand", args: { ref: "no\u0000ref" } }] });
      await stranger.send();
      expect(seen()).toEqual([expect.stringContaining("unknown"), expect.stringContaining("unknown")]);
    },
  );

  test("leaves expand to a client that has Keepline's own, and shrinks neither its pages nor a view again", async () => {
    const { tool } = SPEAKERS[api];
    const app = agent(api, {
      fields: { tools: [tool("read"), tool("mcp__docs__expand", { ref: { type: "string" } })] },
    });
    const page = JSON.stringify(Array.from({ length: 30_000 }, (_, id) => ({ id })));
    const view = (await tenant.api("POST", "/v1/shrink", { output: LOG + LOG, intent: "why?", budget: 5000 }))
      .body.text;
    await app.read();
    await app.read(page, { calls: [{ name: "mcp__docs__expand", args: { ref: "kl_1" } }] });
    await app.read(view);
    await app.send();

    expect(provider.requests.at(-1).toolNames).toEqual(["read", "mcp__docs__expand"]);
    expect(seen()).toEqual([expect.stringContaining("Keepline view"), page, view]);
  });

  test("takes another name where the client has an unrelated tool called expand", async () => {
    const app = agent(api, { fields: { tools: [SPEAKERS[api].tool("expand")] } });
    provider.script({ calls: [{ name: "expand", args: { path: "tree" } }] });
    expect((await app.send()).calls).toMatchObject([{ name: "expand" }]);
    expect(provider.requests[0].toolNames).toEqual(["expand", "keepline__expand"]);
  });
});

test("pages of a huge line are bounded, and reach the model uncut", async () => {
  const app = agent("openai-chat");
  const output = JSON.stringify(Array.from({ length: 12_000 }, (_, id) => ({ id, name: `order ${id * 7}` })));
  await app.read(output);
  provider.script(callExpand({}, { page: 1 }), callExpand({}, { page: 2 }));
  await app.send();

  const pages = seen()
    .slice(1)
    .map((page) => page.slice(0, page.lastIndexOf("\n[")).trimEnd());
  expect(pages[0].length).toBeLessThan(output.length / 4);
  expect(pages[0].length).toBeGreaterThan(1000);
  expect(output.startsWith(pages.join(""))).toBe(true);
});

test("finds hidden turns when the client reorders keys, moves cache markers and corrects arguments", async () => {
  const app = agent("anthropic");
  await app.read();
  provider.script(callExpand({ text: "Looking closer." }), {
    text: "One more.",
    calls: [{ name: "read", args: { path: "b" } }],
  });
  await app.send();
  app.answer("ok");

  const cache_control = { type: "ephemeral" };
  const [, text, call] = app.history[3].content;
  Object.assign(text, { cache_control });
  call.input = { path: "./b" };
  app.history[0].content = [{ type: "text", text: app.history[0].content, cache_control }];
  app.history = JSON.parse(JSON.stringify(app.history), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  await app.send();

  expect(seen().slice(1)).toEqual([expansion, "ok"]);
  expect(provider.requests.at(-1).body.messages[5].content).toEqual([text, call]);
});

test("keeps signed, redacted and server blocks in place through a rebuilt stream", async () => {
  const blocks = [
    { type: "redacted_thinking", data: "opaque" },
    { type: "server_tool_use", id: "srvtoolu_1", name: "web_search", input: { query: "invoice total" } },
    { type: "web_search_tool_result", tool_use_id: "srvtoolu_1", content: [] },
    { type: "future_block", payload: { a: 1 } },
  ];
  const app = agent("anthropic", { stream: true });
  await app.read(LOG, { thinking: "", blocks });
  provider.script(
    (request) => {
      const turn = callExpand({ thinking: "More.", blocks })(request);
      return {
        ...turn,
        calls: [
          {
            name: "expand",
            args: JSON.stringify(turn.calls[0].args).replace("}", ',"id":9007199254740993}'),
          },
        ],
      };
    },
    { thinking: "Done.", text: "It is the total." },
  );
  const { response } = await app.send();
  expect(response.content).toMatchObject([
    { thinking: "More." },
    ...blocks,
    { thinking: "Done." },
    { type: "text" },
  ]);

  app.say("Why?");
  await app.send();
  const { body, raw } = provider.requests.at(-1);
  expect(body.messages[1]).toEqual(app.history[1]);
  expect(body.messages[3].content.slice(0, 5)).toEqual(response.content.slice(0, 5));
  expect(raw).toContain('"id":9007199254740993');
  expect(seen()[0]).toContain("Keepline view");
});

describe.each([false, true])("a history that the provider holds, streamed: %s", (stream) => {
  const chains = {
    previous_response_id: {
      api: "openai-responses",
      first: {},
      next: ({ id }) => ({ previous_response_id: id }),
    },
    conversation: { api: "openai-responses", first: { conversation: `conv_${stream}` }, next: () => ({}) },
    thread: {
      api: "anthropic",
      first: { thread: { type: "create" } },
      next: ({ id }) => ({ tools: undefined, thread: { type: "continue", previous_message_id: id } }),
    },
  };

  test.each(Object.keys(chains))("goes on by %s", async (chain) => {
    const { api, first, next } = chains[chain];
    const app = agent(api, { stream, fields: first });
    async function step(...turns) {
      provider.script(...turns);
      const { response } = await app.send();
      Object.assign(app.fields, next(response));
      app.history = [];
    }
    const read = { name: "read", args: { path: "build.log" } };

    await step({ text: "Let me read the log.", calls: [read] });
    app.answer(LOG);
    await step(callExpand({ thinking: "More." }), callExpand({ calls: [read] }));
    expect(seen()[0]).toContain("AssertionError");
    app.answer("ok");
    await step({ text: "It is the total." });
    app.say("Why?");
    await step();

    expect(seen()).toEqual([expect.stringContaining("Keepline view"), expansion, expansion, "ok"]);
    const { calls } = (await tenant.dashboard("GET", `/api/calls?agent=${app.name}`)).body;
    expect(calls.map(({ tool }) => tool)).toEqual(["read", "read"]);
  });
});

test("finds hidden turns behind references to a reply's items", async () => {
  const app = agent("openai-responses");
  await app.read();
  provider.script(callExpand({ thinking: "More.", text: "Looking closer." }), { text: "It is the total." });
  const { messages } = await app.send();
  app.history.splice(
    -messages.length,
    messages.length,
    ...messages.map(({ id }) => ({ type: "item_reference", id })),
  );
  app.say("Why?");
  await app.send();
  expect(seen().slice(1)).toEqual([expansion]);
});

test("numbers a joined Responses stream without gaps, under one id", async () => {
  const app = agent("openai-responses");
  await app.read();
  provider.script(callExpand({ thinking: "More.", text: "Looking closer." }), { text: "It is the total." });
  const events = [];
  for await (const event of await openaiClient(app.to).responses.create({
    model: "gpt-5",
    input: app.history,
    ...app.fields,
    stream: true,
  })) {
    events.push(event);
  }
  expect(events.map((event) => event.sequence_number)).toEqual(events.map((_, index) => index));
  expect(events.filter(({ type }) => type.endsWith("item.added")).map((event) => event.output_index)).toEqual(
    [0, 1, 2],
  );
  const envelopes = events.filter(({ response }) => response);
  expect(envelopes.map(({ type }) => type)).toEqual([
    "response.created",
    "response.in_progress",
    "response.completed",
  ]);
  expect(new Set(envelopes.map(({ response }) => response.id)).size).toBe(1);
});
