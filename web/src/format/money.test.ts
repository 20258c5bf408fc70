import { expect, test } from "vitest";
import { formatMoney } from "./money.ts";

test.each([
  [0, "$0.00"],
  [-0, "$0.00"],
  [6.7, "$6.70"],
  [-1.1, "-$1.10"],
  [1234.567, "$1,234.57"],
  [45_678, "$45.7K"],
  [0.078, "$0.0780"],
  [0.01234, "$0.0123"],
  [-0.000042, "-$0.000042"],
])("shows %d as %s", (dollars, text) => {
  expect(formatMoney(dollars)).toBe(text);
});
