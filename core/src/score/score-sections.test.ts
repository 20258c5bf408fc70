import { expect, it } from "vitest";
import { score } from "./score-sections.ts";

const others = [
  "Our offices are closed on public holidays.",
  "The logo is blue and white.",
  "Parking is behind the building.",
  "",
];

it("scores the section that answers the intent above 0.45, and the others below", async () => {
  const sections = [...others, "Refunds arrive within five working days."];
  const { scores, scorer } = await score({ intent: "How long do refunds take to arrive?", sections });
  expect(scores.map((value) => value >= 0.45)).toEqual([false, false, false, false, true]);
  expect(scorer).toBe("fast");
});

it.each([[[]], [[""]], [["only one"]], [others]])(
  "gives %j a score from 0 to 1 each, also with no intent",
  async (sections) => {
    const { scores } = await score({ intent: "", sections });
    expect(scores).toHaveLength(sections.length);
    for (const value of scores) expect(value >= 0 && value <= 1).toBe(true);
  },
);
