export const MISSING_TEXT = {
  whole: "The model read this result whole, so Keepline kept no copy.",
  not_stored: "This call's text is not on the server: it was cut by the client, never stored, or deleted.",
  expired: "This call's text has expired. Its figures stay.",
  forbidden:
    "In this workspace only owners may read stored text. An owner can change that in Settings, under Retention.",
};
