import fc from "fast-check";
import { expect, test } from "vitest";
import { setAt } from "./json.ts";
import { parseSource, printSource } from "./source-json.ts";

test("keeps the bytes of all that an edit does not touch", () => {
  const text =
    '{"2": 1.10, "1": [1e400, -0.0], "list": [{ "a": "caf\\u00e9" }, {"id": 9007199254740993, "text": "old"}]}';
  expect(printSource(parseSource(text))).toBe(text);
  expect(printSource(setAt(parseSource(text), ["list", 1, "text"], "new"))).toBe(
    '{"2":1.10,"1":[1e400, -0.0],"list":[{ "a": "caf\\u00e9" },{"id":9007199254740993,"text":"new"}]}',
  );
});

test("joins parts of different texts, adds fields and removes them", () => {
  const joined = {
    ...parseSource('{"gone": 1, "n": 1.0}'),
    gone: undefined,
    other: parseSource('{"n": 2.0}'),
  };
  expect(printSource(joined)).toBe('{"n":1.0,"other":{"n": 2.0}}');
});

test("takes the last of repeated keys, and inherited names as plain keys", () => {
  const value = parseSource(
    '{"a": {"constructor": {"x": 1}, "b": {"n": 1.0}}, "a": {"b": {"n": 2.0}}, "__proto__": {"n": 3.0}}',
  );
  expect(printSource(setAt(value, ["a", "c"], true))).toBe(
    '{"a":{"b":{"n": 2.0},"c":true},"__proto__":{"n": 3.0}}',
  );
  expect(Object.getOwnPropertySymbols(Object.prototype)).toEqual([]);
});

test("prints any edited document as JSON with the edited value", () => {
  const documents = fc.tuple(fc.dictionary(fc.string(), fc.jsonValue()), fc.constantFrom(0, 2, "\t"));
  fc.assert(
    fc.property(documents, ([inner, indent]) => {
      const text = JSON.stringify({ list: [inner, inner] }, null, indent);
      const edit = (value) => setAt(value, ["list", 1, 'a"\\'], "edited");
      expect(JSON.parse(printSource(edit(parseSource(text))))).toEqual(edit(JSON.parse(text)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("keeps any literal and any white space beside an edit", () => {
  const gap = fc.string({ unit: fc.constantFrom(" ", "\t", "\r", "\n"), maxLength: 2 });
  const { written } = fc.letrec((tie) => {
    const spaced = fc.tuple(gap, tie("written"), gap).map((parts) => parts.join(""));
    const member = fc.tuple(
      fc.constantFrom('"a"', '"\\u0061"', '"1"', '""', '"__proto__"', '"}\\\\"'),
      gap,
      spaced,
    );
    return {
      written: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(
          "1.10",
          "-0.0",
          "1E+400",
          "9007199254740993",
          "null",
          "true",
          '"\\u00e9\\"]"',
          '"\\\\"',
        ),
        fc.array(spaced, { maxLength: 3 }).map((items) => `[${items}]`),
        fc
          .array(member, { maxLength: 3 })
          .map((members) => `{${members.map(([key, space, value]) => `${key}${space}:${value}`)}}`),
      ),
    };
  });
  const isKept = fc.property(written, gap, (value, space) => {
    const parsed = parseSource(`${space}{"list":[{"kept":${space}${value}${space},"text":1}]}${space}`);
    expect(printSource(setAt(parsed, ["list", 0, "text"], 2))).toBe(`{"list":[{"kept":${value},"text":2}]}`);
  });
  fc.assert(isKept, { seed: 1, numRuns: 300 });
});
