const FILLER = [
  "The warehouse move was planned so that customer orders would keep flowing",
  "Staff packed the stock shelf by shelf while orders kept arriving at the warehouse",
  "The move of the stock took longer than the plan for the warehouse allowed",
  "Customer orders were packed at the old warehouse until the stock had moved",
  "Everyone agreed that the weather had been rather pleasant for the season",
];
const ENDINGS = [
  "at first",
  "in the end",
  "for a while",
  "as expected",
  "on the whole",
  "once more",
  "by and large",
  "as before",
];

export const FACTS = [
  "Northwind Freight charged $48,200 for the trucks.",
  "The lease in Rotterdam ends on 14 March 2031.",
  "Insurance from Contoso Mutual rose by 7.5%.",
];

/** Eight paragraphs under headings that say much the same, with three facts that resemble nothing else. */
export const SAMPLE_REPORT = ENDINGS.map((ending, index) => {
  const sentences = FILLER.map((sentence) => `${sentence} ${ending}.`);
  if (index % 3 === 1) sentences.splice(2, 0, FACTS[(index - 1) / 3] ?? "");
  return `## Week ${index + 1}\n\n${sentences.join(" ")}`;
}).join("\n\n");
