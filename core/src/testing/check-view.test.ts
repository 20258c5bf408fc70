import { expect, it } from "vitest";
import { checkJsonView, checkLinedView } from "./check-view.ts";

it.each([
  ["a wrong count", "[2 lines cut: 2-3]", "[1 line cut: 2]"],
  ["wrong numbers", "2-3", "3-4"],
  ["an unmarked cut", "[2 lines cut: 2-3]\n", ""],
  ["changed text", "d  e", "d e"],
  ["a lost end", "\nf", ""],
])("the check of lines refuses %s", (_, right, wrong) => {
  const [output, view] = ["a\nb\nc\nd  e\nf", "[Keepline view]\na\n[2 lines cut: 2-3]\nd  e\nf"];
  expect(checkLinedView(view, output)).toEqual([{ range: "2-3", text: "b\nc" }]);
  expect(() => checkLinedView(view.replace(right, wrong), output)).toThrow();
});

it.each([
  ["a wrong count", "2 items", "3 items"],
  ["a reprinted number", "1.10", "1.1"],
  ["an unmarked key", ',"…":1', ""],
])("the check of JSON refuses %s", (_, right, wrong) => {
  const [output, view] = [
    '{"a":[1.10,2,3],"b":null}',
    '{"_keepline":"Keepline view","a":[1.10,"…2 items cut"],"…":1}',
  ];
  checkJsonView(view, output);
  expect(() => checkJsonView(view.replace(right, wrong), output)).toThrow();
});
