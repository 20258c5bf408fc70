import { expect, test } from "vitest";
import { chatDialect } from "./chat.ts";

/** Runs one round of a server that is only nearly like OpenAI's. */
function join(...choices) {
  const joiner = chatDialect.joinStreams({}, "expand");
  joiner.startRound();
  const shown = choices.flatMap((choice) =>
    joiner.push({ data: JSON.stringify({ id: "c", choices: [choice] }) }),
  );
  const { response, state } = joiner.readRound();
  const all = [...shown, ...joiner.finish(chatDialect.join([response], "expand"))].slice(0, -1);
  return { response, state, shown: all.map(({ data }) => JSON.parse(data).choices[0]) };
}

const piece = (call) => ({ delta: { tool_calls: [call] } });
const expand = { id: "a", function: { name: "expand", arguments: '{"ref":"kl_1"}' } };
const read = { id: "b", function: { name: "read", arguments: "{}" } };

test("keeps a signature that comes in its own piece, in calls without an index that end with stop", () => {
  const signed = { extra_content: { google: { thought_signature: "sig" } } };
  const { response, state, shown } = join(piece(expand), piece(signed), piece(read), {
    delta: {},
    finish_reason: "stop",
  });

  expect(response.choices[0].message.tool_calls).toEqual([{ ...expand, ...signed }, read]);
  expect([state, chatDialect.awaitsResults(response)]).toEqual(["complete", true]);
  expect(shown).toEqual([piece(read), { delta: {}, finish_reason: "stop" }]);
});

test("hides a call that comes in the finishing chunk, beside text", () => {
  const { shown } = join({
    delta: { content: "Hm.", tool_calls: [{ index: 0, ...expand }] },
    finish_reason: "tool_calls",
  });
  expect(shown).toEqual([
    { delta: { content: "Hm." }, finish_reason: null },
    { delta: {}, finish_reason: "stop" },
  ]);
});

test("holds a call back until its name is known, and numbers the client's calls from zero", () => {
  const { shown } = join(
    piece({ index: 0, ...expand }),
    piece({ index: 1, id: "b" }),
    piece({ index: 1, function: read.function }),
  );
  expect(shown).toEqual([piece({ index: 0, ...read })]);
});

test("collects fields that it does not know, for the next round", () => {
  const { response } = join(
    { delta: { role: "assistant", reasoning_content: "One " } },
    { delta: { role: "assistant", reasoning_content: "two." } },
  );
  expect(response.choices[0].message).toEqual({
    role: "assistant",
    content: null,
    reasoning_content: "One two.",
  });
});

test("grows a list in every piece without changing what the client gets", () => {
  const pieces = ["a", "b", "c"].map((text) => ({ delta: { reasoning_details: [{ text }] } }));
  const { response, shown } = join(...pieces);
  expect(response.choices[0].message.reasoning_details).toMatchObject([
    { text: "a" },
    { text: "b" },
    { text: "c" },
  ]);
  expect(shown).toEqual(pieces);
});
