import { expandTool, isExpandTool } from "@keepline/core/protocol";
import {
  asArray,
  asObject,
  getAt,
  isKeeplineExpand,
  type JsonObject,
  type ToolReading,
} from "@keepline/runtime/messages";
import type { Dialect } from "../dialects/dialect.ts";

/** Who answers `expand` in a conversation. With neither, no marker may offer it. */
export interface Tooling {
  /** The name under which the gateway declares it, and which the client never sees. */
  hiddenTool?: string;
  clientExpands?: boolean;
}

export const canExpand = ({ hiddenTool, clientExpands = false }: Tooling) =>
  clientExpands || hiddenTool !== undefined;

export function readTools({ format }: Dialect, body: JsonObject): ToolReading[] {
  // Responses can group tools in a namespace.
  return asArray(body.tools).flatMap((tool) =>
    [tool, ...asArray(getAt(tool, ["tools"]))].map(format.readTool),
  );
}

/** A request with no tools and no results has nothing to expand, and many such servers take no tools. */
export function chooseTooling(
  tools: ToolReading[],
  { mayAnswer, needsExpand }: { mayAnswer: boolean; needsExpand: boolean },
): Tooling {
  if (tools.some(isKeeplineExpand)) return { clientExpands: true };
  if (!mayAnswer || (tools.length === 0 && !needsExpand)) return {};
  const isTaken = tools.some(({ name }) => name === expandTool.name);
  return { hiddenTool: isTaken ? `keepline__${expandTool.name}` : expandTool.name };
}

/** Whether the request's `tool_choice` leaves the model free to call `expand`. */
export function permitsExpand({ format }: Dialect, { tool_choice: given }: JsonObject): boolean {
  const choice = asObject(given);
  const type = choice.type ?? given ?? "auto";
  if (type === "auto" || type === "required" || type === "any") return true;
  // It names one tool or lists several, in the shape of their definitions.
  const permitted = asArray(asObject(choice.allowed_tools ?? choice).tools);
  return [choice, ...permitted].some((tool) => isExpandTool(format.readTool(tool).name));
}
