import { countTokens } from "@keepline/core";

export interface LayerMessage {
  role: string;
  content: string;
}

/** A document, or a conversation. */
export type Source = string | readonly LayerMessage[];

/** Where something stands in its source, in UTF-16 offsets, end excluded. */
export interface Place {
  start: number;
  end: number;
  /** In a conversation, the index of the message whose content the offsets count in. */
  message?: number;
}

/** A piece of a layer, with the place that `drillDown` opens. */
export interface Part extends Place {
  text: string;
}

export interface Layer {
  text: string;
  /** In o200k_base tokens. */
  tokens: number;
  parts: Part[];
}

/** A sentence, line or table row, with all that ranking needs. It is plain JSON, so it can be cached. */
export interface Sentence extends Part {
  /** With its line break. */
  tokens: number;
  terms: string[];
  /** Its names, amounts and dates. */
  entities: Part[];
  /** Sentences of one paragraph share this number. */
  paragraph: number;
  isHeading: boolean;
  /** The `start` of the heading or table header without which it would mislead. */
  under?: number;
  role?: string;
}

export function toLayer(text: string, parts: readonly Part[]): Layer {
  return {
    text,
    tokens: countTokens(text),
    parts: parts.map(({ text, start, end, message }) =>
      message === undefined ? { text, start, end } : { text, start, end, message },
    ),
  };
}

/** One sentence a line, with the speaker before the first line of each message. */
export function writeLines(sentences: readonly Pick<Sentence, "text" | "role" | "message">[]): string {
  return sentences
    .map(({ text, role, message }, index) =>
      role === undefined || message === sentences[index - 1]?.message ? text : `${role}: ${text}`,
    )
    .join("\n");
}

export function writeSource(source: Source): string {
  if (typeof source === "string") return source;
  return writeLines(source.map(({ role, content }, message) => ({ text: content, role, message })));
}
