import { expect, test } from "vitest";
import { entityFinder } from "./find-entities.ts";

test.each([
  [
    "The Bank of England lent $4.2 million on March 3, 2021.",
    ["Bank of England", "$4.2 million", "March 3, 2021"],
  ],
  [
    "Refunds take five business days; refunds over 12% need test@example.com.",
    ["five business days", "12%", "test@example.com"],
  ],
  ["Rotterdam opens on 2031-03-14, and I will be there.", ["Rotterdam", "2031-03-14"]],
  ["However, Überlingen and Москва use GPT-4.", ["Überlingen", "Москва", "GPT-4"]],
  ["退款在2024年由Contoso处理。", ["2024年", "Contoso"]],
  ["It was a quiet day [11, 12] [13].", []],
])("finds the entities of %s", (sentence, expected) => {
  const found = entityFinder(sentence)(sentence);
  expect(found.map(({ text }) => text)).toEqual(expected);
  expect(found.map(({ text, offset }) => sentence.slice(offset, offset + text.length))).toEqual(expected);
});
