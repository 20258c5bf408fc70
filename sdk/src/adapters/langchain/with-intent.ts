import { asObject, isObject, takeIntent, withIntentProperty } from "@keepline/runtime/messages";
import type { StructuredToolInterface } from "@langchain/core/tools";
import { toJsonSchema } from "@langchain/core/utils/json_schema";

/** The tools that `withIntent` changed. Their definitions count against the saving. */
export const toolsWithIntent = new WeakSet<object>();

/**
 * Adds an `intent` argument to each tool, which the model fills in and the tool never sees.
 * LangChain lets no middleware change a tool, so this comes before `createAgent`.
 * Set `strict` where you bind the tools to an OpenAI model with `strict: true`.
 */
export function withIntent<Tool extends StructuredToolInterface>(
  tools: readonly Tool[],
  { strict = false } = {},
): Tool[] {
  return tools.map((tool) => {
    const own = asObject(toJsonSchema(tool.schema));
    const schema = withIntentProperty(own, strict ? "nullable" : "optional");
    if (schema === own) return tool;

    const invoke: StructuredToolInterface["invoke"] = (input, config) => {
      const isCall = isObject(input) && input.type === "tool_call";
      return tool.invoke(
        isCall ? { ...input, args: takeIntent(input.args).args } : takeIntent(input).args,
        config,
      );
    };
    const changed: Tool = Object.assign(Object.create(tool), { schema, invoke });
    toolsWithIntent.add(changed);
    return changed;
  });
}
