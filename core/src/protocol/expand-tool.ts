/** Every model request carries this, and a changed byte breaks prompt caches: keep it short and fixed. */
export const expandTool = {
  name: "expand",
  description:
    "Read what Keepline cut from a tool result: by question, lines, pattern, path or page. where, count, sum and sort cover all rows of a table or JSON array.",
  parameters: {
    type: "object",
    properties: {
      ref: { type: "string" },
      question: { type: "string" },
      lines: { type: "string", description: "120-180" },
      pattern: { type: "string", description: "regex" },
      path: { type: "string", description: "JSON path" },
      where: { type: "string", description: "a = x and b > 5" },
      count: { type: "string", description: "* or column" },
      sum: { type: "string" },
      sort: { type: "string", description: "b desc" },
      page: { type: "integer" },
    },
    required: ["ref"],
    additionalProperties: false,
  },
} as const;

/** Clients prefix the names of MCP tools, as in `mcp__docs__expand`. */
export function isExpandTool(name: string | undefined): boolean {
  return name !== undefined && /(^|__|[./:])expand$/.test(name);
}
