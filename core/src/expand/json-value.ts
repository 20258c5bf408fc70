import { opensAsJson } from "../formats/json/json-ranges.ts";
import { type JsonNode, parseJson } from "../formats/json/parse-json.ts";

/** A JSON value with the text that its offsets refer to, and the path that leads to it. */
export interface JsonValue {
  source: string;
  node: JsonNode;
  path: string;
  parent?: JsonValue;
}

export function readJsonValue(source: string): JsonValue | undefined {
  const node = parseJson(source);
  return node && { source, node, path: "" };
}

/** Why a text that opens as JSON is none, to follow "it is not". Undefined for any other text. */
export function describeJsonFault(source: string): string | undefined {
  if (!opensAsJson(source)) return undefined;
  if (!/[\]}]/.test(source.trimEnd().slice(-1))) return "whole JSON: it breaks off, or other text follows";
  try {
    JSON.parse(source.trim());
    return "readable JSON: it is nested too deeply, or has too many values";
  } catch (error) {
    return `valid JSON (${error instanceof Error ? error.message.toWellFormed() : error})`;
  }
}

export function asWritten({ source, node }: JsonValue): string {
  return source.slice(node.start, node.end);
}

/** Literals as written, without the white space between them. */
export function compact(value: JsonValue): string {
  const { type, children } = value.node;
  if (type !== "object" && type !== "array") return asWritten(value);
  const members = children
    .map((node) => `${node.key}${node.key && ":"}${compact({ ...value, node })}`)
    .join(",");
  return type === "object" ? `{${members}}` : `[${members}]`;
}

export function withPath(value: JsonValue): string {
  return `${value.path}: ${compact(value)}`;
}

/** A string's content. Undefined for any other value. */
export function stringOf(value: JsonValue): string | undefined {
  return value.node.type === "string" ? unquote(asWritten(value)) : undefined;
}

export function keyOf(node: JsonNode): string {
  return unquote(node.key);
}

export function memberOf(parent: JsonValue, index: number): JsonValue {
  const { source, node, path } = parent;
  const member = node.children[index]!;
  if (node.type === "array") return { source, node: member, path: `${path}[${index}]`, parent };
  const step = /^"[\w-]+"$/.test(member.key) ? `${path && "."}${keyOf(member)}` : `[${member.key}]`;
  return { source, node: member, path: path + step, parent };
}

export function membersOf(value: JsonValue): JsonValue[] {
  return value.node.children.map((_, index) => memberOf(value, index));
}

/** Tools often send JSON inside a JSON string. This gives that JSON, or else the value itself. */
export function opened(value: JsonValue): JsonValue {
  const inner = readJsonValue(stringOf(value) ?? "");
  return inner ? { ...inner, path: value.path, parent: value.parent } : value;
}

function unquote(literal: string): string {
  return literal.includes("\\") ? JSON.parse(literal) : literal.slice(1, -1);
}
