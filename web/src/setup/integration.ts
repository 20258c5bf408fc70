export interface Connection {
  /** This server's address. */
  url: string;
  key: string;
}

export interface Snippet {
  label: string;
  code: string;
}

export interface Integration {
  id: string;
  label: string;
  /** Here and in `run`, backticks mark code. */
  summary: string;
  snippets: (connection: Connection) => Snippet[];
  /** What makes the first call happen. */
  run: string;
}
