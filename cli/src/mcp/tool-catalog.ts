import { expandTool } from "@keepline/core/protocol";
import {
  asObject,
  asObjects,
  asString,
  type JsonObject,
  withIntentProperty,
} from "@keepline/runtime/messages";

export interface ListedTool {
  /** As the server gave it. */
  inputSchema: JsonObject;
  /** The `intent` argument is Keepline's, so the server must not get it. */
  addsIntent: boolean;
  /** The client was given its `outputSchema`. */
  keepsSchema: boolean;
}

export const expandListing = {
  description: expandTool.description,
  inputSchema: { ...expandTool.parameters, required: [...expandTool.parameters.required] },
  annotations: { readOnlyHint: true, openWorldHint: false },
  // Claude Code would otherwise hide it behind a tool search, which costs a model request.
  _meta: { "anthropic/alwaysLoad": true },
};

/** What the wrapped server has listed, and the lists that the client gets in their place. */
export class ToolCatalog {
  readonly #tools = new Map<string, ListedTool>();
  readonly #full: string[];
  /** A list's last page has passed. */
  isComplete = false;

  /** @param full Tools whose results are never cut. They are listed as they are. */
  constructor(full: string[]) {
    this.#full = full;
  }

  get(name: string): ListedTool | undefined {
    return this.#tools.get(name);
  }

  /** A server's own `expand` keeps its name. */
  get expandName(): string {
    return this.#tools.has(expandTool.name) ? `keepline__${expandTool.name}` : expandTool.name;
  }

  /** Notes the tools on one page of a `tools/list` result, and returns the page that the client gets. */
  rewrite(page: JsonObject): JsonObject {
    const tools = asObjects(page.tools).map((tool) => this.#rewriteTool(tool));
    // An empty cursor is a cursor too. Only the last page knows whether the name is free.
    if (typeof page.nextCursor !== "string") {
      this.isComplete = true;
      tools.push({ name: this.expandName, ...expandListing });
    }
    return { ...page, tools };
  }

  #rewriteTool(tool: JsonObject): JsonObject {
    const name = asString(tool.name);
    const isFull = this.#full.includes(name);
    const inputSchema = asObject(tool.inputSchema);
    const withIntent = isFull ? inputSchema : withIntentProperty(inputSchema);
    // A view marks its cuts in place, which a schema for records would refuse.
    const keepsSchema = isFull || holdsOnlyText(asObject(tool.outputSchema));
    this.#tools.set(name, { inputSchema, addsIntent: withIntent !== inputSchema, keepsSchema });
    return { ...tool, inputSchema: withIntent, outputSchema: keepsSchema ? tool.outputSchema : undefined };
  }
}

/** Such a schema holds whatever its strings are shrunk to. */
function holdsOnlyText({ properties, type, ...rest }: JsonObject): boolean {
  const fields = Object.values(asObject(properties)).map(asObject);
  const isFreeText = ({ type, ...more }: JsonObject) =>
    type === "string" && onlyKeys(more, /^(title|description)$/);
  return (
    type === "object" &&
    fields.length > 0 &&
    fields.every(isFreeText) &&
    !rest.additionalProperties &&
    onlyKeys(rest, /^(\$schema|title|description|required|additionalProperties|x-.*)$/)
  );
}

const onlyKeys = (object: JsonObject, allowed: RegExp) =>
  Object.keys(object).every((key) => allowed.test(key));
