import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoryStore } from "../stores/index.ts";
import { LayeredConversation } from "./index.ts";
import { readSentences } from "./read-sentences.ts";
import { FACTS, SAMPLE_REPORT } from "./testing/sample-report.ts";

vi.mock("./read-sentences.ts", { spy: true });

const messages = SAMPLE_REPORT.split("\n\n")
  .filter((paragraph) => !paragraph.startsWith("#"))
  .map((content, n) => ({ role: n % 2 ? "assistant" : "user", content }));
const settings = { id: "ticket/1", keepRecent: 2, thresholdTokens: 150 };
const addAll = (conversation, list) => Promise.all(list.map((message) => conversation.add(message)));

test("cuts older messages to their key sentences, and otherwise only grows at the end", async () => {
  const conversation = new LayeredConversation({ ...settings, store: memoryStore() });
  const replies = await addAll(conversation, messages);
  const { facts, summary, rawTokens } = replies.at(-1);

  expect(facts.text).toContain(FACTS[0]);
  expect(facts.text.endsWith(`user: ${messages[6].content}\nassistant: ${messages[7].content}`)).toBe(true);
  expect(facts.tokens).toBeLessThan(rawTokens * 0.65);
  expect(summary.parts).toHaveLength(3);
  for (const [index, { action, facts }] of replies.entries()) {
    expect(facts.text.startsWith(replies[index - 1]?.facts.text ?? "")).toBe(action === "appended");
  }
  const part = facts.parts.find(({ text }) => text === FACTS[0]);
  expect(await conversation.drillDown(part)).toMatchObject({ message: 1, text: messages[1].content });
});

test("goes on after a restart, and reads no text twice, even in another conversation", async () => {
  const folder = mkdtempSync(join(tmpdir(), "keepline-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const open = (id) => new LayeredConversation({ ...settings, id, store: pathToFileURL(folder).href });
  vi.mocked(readSentences).mockClear();

  await addAll(open("a"), messages.slice(0, 5));
  const resumed = await addAll(open("a"), messages.slice(5));
  const atOnce = await addAll(open("b"), messages);
  expect(resumed.at(-1)).toEqual(atOnce.at(-1));
  expect(vi.mocked(readSentences).mock.calls.flat().sort()).toEqual(
    messages.map(({ content }) => content).sort(),
  );
});

test("bounds a long conversation, and keeps to a budget", async () => {
  const store = memoryStore();
  const long = Array.from({ length: 80 }, (_, n) => ({
    role: "user",
    content: messages[n % 8].content.replaceAll(".", ` in round ${n}.`),
  }));
  const replies = await addAll(new LayeredConversation({ ...settings, store, maxHistoryTokens: 400 }), long);
  expect(Math.max(...replies.map(({ facts }) => facts.tokens))).toBeLessThan(900);
  const { facts } = await new LayeredConversation({ ...settings, store, budget: 60 }).add(messages[0]);
  expect(facts.tokens).toBeGreaterThan(30);
  expect(facts.tokens).toBeLessThanOrEqual(60);
});

test("ignores a retry, keeps scopes apart, and survives a failed add", async () => {
  const store = memoryStore();
  const conversation = new LayeredConversation({ ...settings, store, scope: "a" });
  const first = await conversation.add(messages[0]);
  await expect(conversation.add({ role: "user", content: null })).rejects.toThrow("`content`");
  expect(await conversation.add(messages[0])).toEqual({ ...first, action: "duplicate" });
  const other = await new LayeredConversation({ ...settings, store, scope: "b" }).add({
    role: "user",
    content: "Hi.",
  });
  expect(other.facts.text).toBe("user: Hi.");
});
