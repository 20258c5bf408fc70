const MONTH =
  "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)";
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
const DATE = String.raw`(?:${DAY} (?:of )?${MONTH}\b(?:,? \d{4})?|${MONTH}\.? ${DAY}\b(?:,? \d{4})?|${MONTH},? \d{4})`;

const NUMERAL = String.raw`\d+(?:[.,:/–-]\d+)*`;
const NUMBER_WORD =
  "(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)";
const SCALE = "(?: (?:hundred|thousand|million|billion|trillion))?";
const UNIT = String.raw`(?: ?%|[ -](?:percent|per cent|dollars?|euros?|pounds?|cents?|seconds?|minutes?|hours?|(?:business )?days?|weeks?|months?|years?|century|miles?|[kcm]?m|[km]?g|ms|[KMGT]i?B)\b)`;
const AMOUNT = String.raw`(?:[$€£¥₹] ?)?${NUMERAL}(?:[a-zA-Z]{1,3}\b|[年月日元%])?${SCALE}${UNIT}?|(?:one|${NUMBER_WORD})${SCALE}${UNIT}`;

const ADDRESS = String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}`;
const CAPITALISED = String.raw`\p{Lu}[\p{LC}\p{M}\d]*(?:[-&.'’]\p{Lu}[\p{LC}\p{M}\d]*|-\d+){0,4}`;
const NAME = `${CAPITALISED}(?: (?:(?:of|de|van|von|der|du|la|al|&) )?${CAPITALISED}){0,5}`;
const KATAKANA = "[ァ-ヺー・]{3,40}";

/** Footnote and citation marks, which are matched only to be passed over. */
const CITATION = String.raw`\[\d{1,3}(?:[,–-] ?\d{1,3}){0,20}[,\]]`;

const ENTITY = new RegExp(
  String.raw`(?<![A-Za-zÀ-ɏͰ-ӿ\d_])(?:${DATE}|${ADDRESS}|${AMOUNT}|(${NAME}))|${KATAKANA}|${CITATION}`,
  "gu",
);
const LOWER_CASE_WORD = /(?<![\p{L}\d])\p{Ll}+/gu;
const ORDINARY_SHAPE = /^\p{Lu}\p{Ll}*$/u;
const OPENS_CLAUSE = /(?:^|[:.!?|])[^\p{L}\d]*$/u;
// Capitalised for their place in a sentence, even where a short text never shows them in lower case.
const OPENERS = new Set(
  `a about after all also although an and another any as at because before both but by can could do does during each
   finally first for from he hello her here hi his how however i if in instead is it its let many meanwhile most my never
   next no not note now of ok on once one only or other our please she since so some such thanks that the their then there
   therefore these they this those though thus to under until use we what when where which while who why with yes you your`.split(
    /\s+/,
  ),
);

/** A name, amount or date, and where it starts in its sentence. */
interface Entity {
  text: string;
  offset: number;
}

/**
 * Returns a finder for the sentences of one text. A capital at the start of a sentence says nothing,
 * so such a word counts as a name only if the text never writes it in lower case.
 */
export function entityFinder(text: string): (sentence: string) => Entity[] {
  const lowerCase = new Set(text.match(LOWER_CASE_WORD));

  return (sentence) => {
    const entities: Entity[] = [];
    // `matchAll` would copy this large pattern for each sentence, which takes longer than the search.
    for (let match = ENTITY.exec(sentence); match; match = ENTITY.exec(sentence)) {
      const { 0: found, 1: name, index } = match;
      if (found.startsWith("[")) continue;
      let skip = 0;
      if (name) {
        const [first = ""] = name.split(" ", 1);
        const word = ORDINARY_SHAPE.test(first) ? first.toLowerCase() : "";
        const opensClause = OPENS_CLAUSE.test(sentence.slice(Math.max(0, index - 6), index));
        if (first === name && (OPENERS.has(word) || (opensClause && lowerCase.has(word)))) continue;
        if (opensClause && OPENERS.has(word)) skip = first.length + 1;
      }
      // Single characters are list numbers, initials and "I".
      if (found.length - skip > 1) entities.push({ text: found.slice(skip), offset: index + skip });
    }
    return entities;
  };
}
