/** A file of another program's settings, and what Keepline adds to it. */
export interface SettingsFile {
  path: string;
  /** Returns the text with Keepline's settings in it, and all else as it was. An absent file is "". */
  add(text: string): string;
}

export interface Setup {
  files: SettingsFile[];
  /** What is left for the user to do or know. */
  notes: string[];
}
