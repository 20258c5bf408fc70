/** The API names a wrong field as code does, as in "currentPassword: is wrong". People read a sentence. */
export function toSentence(message: string): string {
  const [, field, problem] = /^([a-z]\w*): (.+?)\.?$/s.exec(message) ?? [];
  if (!field || !problem) return message;
  const subject = field === "body" ? "it" : field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  const sentence = /^(is|must) /.test(problem) ? `${subject} ${problem}` : `${subject}: ${problem}`;
  return `${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`;
}
