import Big from "big.js";

/** An exact number with the currency or unit written beside it. */
export interface Amount {
  value: Big;
  decimals: number;
  unit: string;
}

const MAX_LENGTH = 80;
const AMOUNT =
  /^([-+−]?)(\p{Sc}?) ?(-?)(\d[\d.,' \u00a0\u202f]*\d|\d|\.\d+)(e[-+]?\d{1,3})? ?(\p{Sc}|%|\p{L}{1,4})?$/iu;
const WITH_POINT = /^(\d*|\d{1,3}([,' \u00a0\u202f]\d{3})+)(\.\d+)?$/;
const WITH_COMMA = /^(\d+|\d{1,3}([.' \u00a0\u202f]\d{3})+)(,\d+)?$/;

/** Reads a column's numbers. "1,234" is ambiguous, so the column's other values decide what a comma means. */
export function readAmounts(texts: readonly string[]): (Amount | undefined)[] {
  const parts = texts.map((text) =>
    text.length <= MAX_LENGTH ? AMOUNT.exec(text.normalize("NFKC").trim()) : null,
  );
  const votes = (pattern: RegExp) => parts.filter((part) => part && pattern.test(part[4]!)).length;
  const hasDecimalComma = votes(WITH_COMMA) > votes(WITH_POINT);
  return parts.map((part) => {
    const [, sign = "", currency = "", innerSign, digits = "", exponent = "", unit = ""] = part ?? [];
    if (!part || !(hasDecimalComma ? WITH_COMMA : WITH_POINT).test(digits)) return undefined;
    const [whole = "", fraction = ""] = digits.split(hasDecimalComma ? "," : ".");
    const minus = innerSign || /[-−]/.test(sign) ? "-" : "";
    const value = new Big(`${minus}${whole.replace(/\D/g, "")}.${fraction}0${exponent}`);
    return {
      value,
      decimals: Math.max(0, fraction.length - Number(exponent.slice(1))),
      unit: currency + unit,
    };
  });
}

export interface Sum {
  /** Amounts in different units are added apart: "12.50 $ + 3 €". */
  text: string;
  /** Only for ordering. */
  size: number;
}

export function sumAmounts(amounts: readonly (Amount | undefined)[]): Sum {
  const totals = new Map<string, Amount>();
  for (const amount of amounts) {
    if (!amount) continue;
    const { value = new Big(0), decimals = 0 } = totals.get(amount.unit) ?? {};
    totals.set(amount.unit, {
      ...amount,
      value: value.plus(amount.value),
      decimals: Math.max(decimals, amount.decimals),
    });
  }
  const sums = [...totals.values()];
  return {
    text:
      sums.map(({ value, decimals, unit }) => `${value.toFixed(decimals)} ${unit}`.trim()).join(" + ") || "0",
    size: sums.reduce((size, { value }) => size + value.toNumber(), 0),
  };
}
