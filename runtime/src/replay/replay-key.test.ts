import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { replayKey } from "./replay-key.ts";

const result = { scope: "s", conversationId: "c", callId: "call_0", intent: "why?", output: "text" };

it("never changes, since stored decisions are found by it", async () => {
  expect(await replayKey(result)).toBe(
    createHash("sha256").update('["s","conversation","c","call_0"]text').digest("hex"),
  );
});

it("tells apart results that differ in scope, conversation, call or output", async () => {
  const changes = [
    {},
    { scope: "t" },
    { scope: undefined },
    { conversationId: "d" },
    { callId: "call_1" },
    { output: "\ud83d" },
    { output: "\ufffd" },
    { conversationId: undefined, intent: "c" },
  ];
  const keys = await Promise.all(changes.map((change) => replayKey({ ...result, ...change })));
  expect(new Set(keys).size).toBe(changes.length);
});

it("counts the intent only where there is no conversation, and needs a call id", async () => {
  const alone = { ...result, conversationId: undefined };
  expect(await replayKey({ ...result, intent: "other" })).toBe(await replayKey(result));
  expect(await replayKey({ ...alone, intent: "other" })).not.toBe(await replayKey(alone));
  expect(await replayKey({ ...result, callId: undefined })).toBeUndefined();
});
