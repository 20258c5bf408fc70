import { expect, test } from "vitest";
import { toSentence } from "./to-sentence.ts";

test.each([
  ["currentPassword: is wrong", "Current password is wrong."],
  ["body: must set budget or shadow", "It must set budget or shadow."],
  ["email: Invalid email address", "Email: Invalid email address."],
  ["Only an owner can do this: ask one.", "Only an owner can do this: ask one."],
])("reads %j as %j", (message, sentence) => {
  expect(toSentence(message)).toBe(sentence);
});
