import { countTokens, type Document, readDocument, splitSentences, terms } from "@keepline/core";
import { entityFinder } from "./find-entities.ts";
import type { Place, Sentence, Source } from "./layer.ts";

type Piece = Pick<Sentence, "text" | "start" | "end" | "paragraph" | "isHeading"> & {
  under?: Place;
  /** The key of a JSON value. */
  key?: string;
};

/** Splits a source into the pieces that layers keep or drop, and measures each. */
export function readSentences(source: Source): Sentence[] {
  if (typeof source === "string") return readText(source);
  return source.flatMap(({ role, content }, message) => inMessage(readText(content), role, message));
}

/** Gives the sentences of a text their place in a conversation. */
export function inMessage(sentences: readonly Sentence[], role: string, message: number): Sentence[] {
  return sentences.map((sentence) => ({
    ...sentence,
    role,
    message,
    entities: sentence.entities.map((entity) => ({ ...entity, message })),
  }));
}

function readText(source: string): Sentence[] {
  const document = readDocument(source);
  const findEntities = entityFinder(document.text);
  return splitPieces(document).map((piece) => {
    const text = piece.key ? `${piece.key}: ${piece.text}` : piece.text;
    const { start, end } = document.toSource(piece);
    return {
      text,
      start,
      end,
      tokens: countTokens(`${text}\n`),
      terms: terms(text),
      entities: findEntities(piece.text).map(({ text, offset }) => ({
        text,
        ...document.toSource({ start: piece.start + offset, end: piece.start + offset + text.length }),
      })),
      paragraph: piece.paragraph,
      isHeading: piece.isHeading,
      under: piece.under && document.toSource(piece.under).start,
    };
  });
}

/** The engine keeps short lines and log lines whole. Layers count in sentences, so they split those too. */
function splitPieces({ format, text, units }: Document): Piece[] {
  const sentencesIn = (start: number, end: number) =>
    splitSentences(text, start, end).map((range) => ({ ...range, text: text.slice(range.start, range.end) }));

  if (format === "log") {
    return Array.from(text.matchAll(/.+/g)).flatMap(({ 0: line, index }, paragraph) =>
      sentencesIn(index, index + line.length).map((sentence) => ({
        ...sentence,
        paragraph,
        isHeading: false,
      })),
    );
  }
  const isProse = format === "prose" || format === "html";
  return units.flatMap((unit): Piece[] => {
    const { start, end, role, key, section: paragraph } = unit;
    if (role === "frame") return [];
    const traits = { paragraph, isHeading: role === "heading", under: units[unit.needs] };
    if (isProse && role === "text") return sentencesIn(start, end).map((piece) => ({ ...piece, ...traits }));
    return [{ text: unit.text, start, end, key, ...traits }];
  });
}
