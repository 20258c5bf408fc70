import { asArray, expandDefinition, type JsonObject } from "@keepline/runtime/messages";
import type { Dialect } from "../dialects/dialect.ts";
import type { History } from "../history/read-history.ts";
import type { Tooling } from "./tooling.ts";

/** Touches only the fields that change, and gives the same object back where none does. */
export function rewriteBody(
  dialect: Dialect,
  history: History,
  body: JsonObject,
  messages: unknown[],
  { hiddenTool }: Tooling,
): JsonObject {
  let rewritten = body;
  const given = history.messages;
  if (messages.length !== given.length || messages.some((message, index) => message !== given[index])) {
    rewritten = { ...rewritten, [dialect.historyField]: messages };
  }
  if (hiddenTool !== undefined && dialect.takesTools(body)) {
    const definition = expandDefinition(dialect.format, { name: hiddenTool });
    rewritten = { ...rewritten, tools: [...asArray(body.tools), definition] };
  }
  const name = history.held?.name;
  return dialect.held && name && name !== history.heldName
    ? dialect.held.redirect(rewritten, name)
    : rewritten;
}
