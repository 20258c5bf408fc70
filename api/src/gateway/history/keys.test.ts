import { findToolUse, openaiChat } from "@keepline/runtime/messages";
import { expect, test } from "vitest";
import { sha256 } from "../../ids.ts";
import { hash, historyPoints, keyResults, replyFingerprint } from "./keys.ts";

test("hashes a text of any length after its fields", () => {
  for (const text of ["short", "🚚".repeat(5000)]) expect(hash(["a"], text)).toBe(sha256(`["a"]${text}`));
});

test("keeps its keys from release to release, or stored conversations lose their views", () => {
  const messages = [
    { role: "user", content: `Why did it fail? ${"Some detail. ".repeat(200)}` },
    {
      role: "assistant",
      content: "Let me look. ".repeat(100),
      tool_calls: [{ id: "a", function: { name: "read" } }],
    },
    { role: "tool", tool_call_id: "a", content: "It broke." },
  ];
  const readings = messages.map(openaiChat.readMessage);
  const results = keyResults(findToolUse(openaiChat, messages).results, "customer-1");
  const keys = [
    results[0].key,
    historyPoints(readings, results, "customer-1").at(-1),
    replyFingerprint(readings),
  ];
  expect(keys.map((key) => key.slice(0, 16))).toMatchInlineSnapshot(`
    [
      "40e4e1e71c3c5b3a",
      "1b81d155398b39d6",
      "f75bfe6d437b61ca",
    ]
  `);
});
