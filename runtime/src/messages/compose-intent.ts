const REQUEST_START_CHARS = 800;
const REQUEST_END_CHARS = 400;
const SAID_CHARS = 800;

/** Agent harnesses put their own notices into the user's turn under this tag. */
const [NOTICE_START, NOTICE_END] = ["<system-reminder>", "</system-reminder>"];

/** Compaction's summary stands in a user message too. */
export const SUMMARY_START = "[Keepline summary";

/** What the user wrote in a turn's text, bounded: a long request states its task first or last. */
export function userRequest(text: string): string {
  if (text.startsWith(SUMMARY_START)) return "";
  const [first = "", ...notices] = text.split(NOTICE_START);
  const request = [first, ...notices.map((rest) => rest.split(NOTICE_END)[1] ?? "")].join("").trim();
  if (request.length <= REQUEST_START_CHARS + REQUEST_END_CHARS + 1) return request;
  return `${request.slice(0, REQUEST_START_CHARS)}\n${request.slice(-REQUEST_END_CHARS)}`;
}

export const lastWords = (said: string) => said.trim().slice(-SAID_CHARS);

/** The engine weighs the end of an intent most, so the model's own words before the call come last. */
export function composeIntent(request: string, said: string): string {
  const parts = [userRequest(request), lastWords(said)];
  return parts.filter(Boolean).join("\n\n").toWellFormed();
}
