import { REF_PATTERN } from "./ref.ts";

const NOTE = new RegExp(
  `^(?:\\[|\\["|\\{"_keepline…*":")Keepline view[^\\n\\]"]{0,120}?(${REF_PATTERN.source})`,
);

/** The reference in the note that opens a view. Anyone can write that shape, so trust it only if the reference is known. */
export function refOfView(text: string): string | undefined {
  return NOTE.exec(text)?.[1];
}

export function isView(text: string): boolean {
  return refOfView(text) !== undefined;
}
