import nlp from "compromise";
import { plainForm } from "../cases/index.ts";

/**
 * A text's distinct names, amounts and dates by compromise, a tagger that Keepline does not use, in plain form.
 * It also tags words such as "today" as dates and citation marks such as "[12]" as amounts; those do not count.
 */
export function referenceEntities(text: string): string[] {
  // The tagger slows down sharply on long texts.
  const found = text.split("\n").flatMap((line): string[] => {
    const tagged = nlp(line.replace(/\[[\d,–\- ]+\]/g, ""));
    const dates = tagged.match("#Date+");
    return [
      tagged.people(),
      tagged.places(),
      tagged.organizations(),
      tagged.money(),
      tagged.percentages(),
      tagged.match("#NumericValue+").not("#Date"),
      dates.if("(#Month|#Year|#NumericValue)"),
    ].flatMap((matches) => matches.out("array"));
  });
  return [...new Set(found.map((entity) => plainForm(entity.replace(/['’]s\W*$/, ""))))].filter(
    (entity) => entity.trim().length > 1,
  );
}

export function shareKept(entities: string[], layer: string): number | undefined {
  const plain = plainForm(layer);
  return entities.length > 0
    ? entities.filter((entity) => plain.includes(entity)).length / entities.length
    : undefined;
}
