import { countTokens, type Document, readDocument, splitSentences, terms, type Unit } from "@keepline/core";
import { entityFinder } from "./find-entities.ts";
import type { Part, Place, Sentence, Source } from "./layer.ts";

interface Piece {
  /** In the document's shaped text. */
  range: Place;
  paragraph: number;
  unit?: Unit;
}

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
  const partAt = (text: string, offset: number): Part => {
    const { start, end } = document.toSource({ start: offset, end: offset + text.length });
    return { text, start, end };
  };

  return splitPieces(document).map(({ range, paragraph, unit }) => {
    const own = document.text.slice(range.start, range.end);
    const { start, end } = partAt(own, range.start);
    // A JSON value says nothing without its key.
    const text = unit?.key ? `${unit.key}: ${own}` : own;
    const heading = unit && document.units[unit.needs];
    return {
      text,
      start,
      end,
      tokens: countTokens(`${text}\n`),
      terms: terms(text),
      entities: findEntities(own).map((entity) => partAt(entity.text, range.start + entity.offset)),
      paragraph,
      isHeading: unit?.role === "heading",
      under: heading && document.toSource(heading).start,
    };
  });
}

/** The engine keeps short lines and log lines whole. Layers count in sentences, so they split those too. */
function splitPieces({ format, text, units }: Document): Piece[] {
  if (format === "log") {
    return Array.from(text.matchAll(/.+/g)).flatMap(({ 0: line, index }, paragraph) =>
      splitSentences(text, index, index + line.length).map((range) => ({ range, paragraph })),
    );
  }
  const isProse = format === "prose" || format === "html";
  return units.flatMap((unit) => {
    if (unit.role === "frame") return [];
    const ranges = isProse && unit.role === "text" ? splitSentences(text, unit.start, unit.end) : [unit];
    return ranges.map((range) => ({ range, paragraph: unit.section, unit }));
  });
}
