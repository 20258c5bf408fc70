import { asObject } from "@keepline/runtime/messages";
import { type Message, paramsOf, statedVersion } from "./message.ts";

/** From 2026-07-28 on, an HTTP request repeats parts of its body in headers, and servers refuse it without them. */
export function routingHeaders(message: Message, inputSchema: unknown): Record<string, string> {
  const version = statedVersion(message);
  if (!version) return {};
  const { name, uri, taskId, arguments: args } = paramsOf(message);
  const values = [["mcp-name", name ?? uri ?? taskId], ...markedArguments(inputSchema, args)];
  return {
    "mcp-protocol-version": version,
    "mcp-method": String(message.method),
    ...Object.fromEntries(
      values.flatMap(([header, value]) => (value == null ? [] : [[header, encode(String(value))]])),
    ),
  };
}

function markedArguments(schema: unknown, value: unknown): [header: string, value: unknown][] {
  const { properties, "x-mcp-header": header } = asObject(schema);
  if (typeof header === "string") return [[`mcp-param-${header}`, value]];
  return Object.entries(asObject(properties)).flatMap(([name, property]) =>
    markedArguments(property, asObject(value)[name]),
  );
}

function encode(value: string): string {
  const isPlain = /^[ -~]+$/.test(value) && value === value.trim() && !value.startsWith("=?base64?");
  return isPlain ? value : `=?base64?${Buffer.from(value).toString("base64")}?=`;
}
