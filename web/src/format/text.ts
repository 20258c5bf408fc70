/** Control characters, and the marks that turn the direction of the text after them. Tabs and line feeds stay. */
const HIDDEN = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu;

const CONTROL_PICTURES = 0x2400;

/** Gives each hidden character a sign of its own, such as ␛. One stands for one, so offsets hold. */
export function reveal(text: string): string {
  return text.replace(HIDDEN, (hidden) =>
    hidden < " " ? String.fromCharCode(CONTROL_PICTURES + hidden.charCodeAt(0)) : "\uFFFD",
  );
}

/** A name that can be seen and clicked even when it is blank, and that cannot reverse the figures beside it. */
export function formatName(name: string): string {
  return reveal(/^[\s\p{Default_Ignorable_Code_Point}]+$/u.test(name) ? `“${name}”` : name);
}
