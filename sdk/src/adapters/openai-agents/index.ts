import { expandTool } from "@keepline/core/protocol";
import { asObject, asString, isObject, takeIntent, withIntentProperty } from "@keepline/runtime/messages";
import type { Agent, AgentOutputType, FunctionTool } from "@openai/agents-core";
import type { KeeplineClient } from "../../client/keepline-client.ts";
import { Adapter, type AdapterOptions, type Call, checkToolNames } from "../adapter.ts";
import { isContentBlocks } from "../is-content-blocks.ts";
import { RunTracker } from "./run-tracker.ts";
import { watchReplies } from "./watch-replies.ts";

export type { AdapterOptions, ShrunkResult } from "../adapter.ts";

export interface AgentOptions extends AdapterOptions {
  /** The model's name, which prices the saving. @default The agent's `model`, where that is a name. */
  model?: string;
}

type Parameters = FunctionTool["parameters"];

const BLOCK_TYPES = {
  text: ["text"],
  image: ["image", "data", "imageUrl", "fileId"],
  file: ["file", "fileData", "fileUrl", "fileId"],
};

/**
 * Keepline for the OpenAI Agents SDK: a copy of the agent whose function tools and MCP tools return views.
 * The views go into the run's history and its session.
 *
 * @example await run(withKeepline(keepline, agent), "Why did the build fail?");
 */
export function withKeepline<Context, Output extends AgentOutputType>(
  keepline: KeeplineClient,
  agent: Agent<Context, Output>,
  options: AgentOptions = {},
): Agent<Context, Output> {
  checkToolNames(agent.tools.map(({ name }) => name));
  const adapter = new Adapter(keepline, options);
  const facts = {
    model: options.model ?? (asString(agent.model) || undefined),
    intentTools: new Set<string>(),
  };
  const tracker = new RunTracker(adapter, facts);

  function changesTo(tool: FunctionTool<Context>): Pick<FunctionTool<Context>, "parameters" | "invoke"> {
    const invokeOwn = tool.invoke.bind(tool);
    const parameters = options.intentArgument
      ? withIntentProperty(tool.parameters, tool.strict ? "nullable" : "optional")
      : tool.parameters;
    const takesIntent = parameters !== tool.parameters;
    if (takesIntent) facts.intentTools.add(tool.name);

    return {
      parameters: parameters as Parameters,
      async invoke(context, input, details) {
        const call = await tracker.afterReply(context, details?.toolCall);
        const own = takesIntent ? takeIntent(input).args : input;
        const args = typeof own === "string" ? own : JSON.stringify(own);
        const output = await invokeOwn(context, args, details);
        const full = codeReads(agent, tool) || details?.toolCall?.caller?.type === "program";
        return shrinkOutput(
          adapter,
          { ...call, tool: tool.name, args, full, signal: details?.signal },
          output,
        );
      },
    };
  }

  const expand: FunctionTool<Context> = {
    ...expandTool,
    type: "function",
    parameters: asObject(expandTool.parameters) as Parameters,
    strict: false,
    needsApproval: async () => false,
    isEnabled: async () => true,
    async invoke(context, input, details) {
      const { callId } = await tracker.afterReply(context, details?.toolCall);
      return adapter.expand(input, callId, details?.signal);
    },
  };

  // A model that is given by name is made inside the runner, out of reach.
  const watched = typeof agent.model === "object" && {
    model: watchReplies(agent.model, (items) => tracker.noteReply(items)),
  };
  // The framework finds an agent that serves as a tool by the tool's identity.
  const tools = agent.tools.map((tool) =>
    tool.type !== "function" || "on" in tool ? tool : { ...tool, ...changesTo(tool) },
  );
  const copy = agent.clone({ ...watched, tools: [...tools, expand] });

  // These tools are made anew for each request. They are changed in place, since an approval is tied to their identity.
  const getMcpTools = copy.getMcpTools.bind(copy);
  copy.getMcpTools = async (...args) => {
    const listed = await getMcpTools(...args);
    checkToolNames(listed.map(({ name }) => name));
    return listed.map((tool) => (tool.type === "function" ? Object.assign(tool, changesTo(tool)) : tool));
  };
  copy.on("agent_start", (context, _agent, input) => tracker.start(context, input));
  copy.on("agent_tool_start", (context, _tool, { toolCall }) => tracker.afterReply(context, toolCall));
  copy.on("agent_tool_end", (context) => tracker.afterTool(context));
  copy.on("agent_handoff", (context) => tracker.afterReply(context));
  copy.on("agent_end", (context) => tracker.afterReply(context));
  return copy;
}

/** A schema, a guardrail or the final output needs the result itself. With a view, `expand` would also get round a guardrail. */
function codeReads(
  { toolUseBehavior: behavior }: Pick<Agent, "toolUseBehavior">,
  tool: { name: string; outputSchema?: object; outputGuardrails?: unknown[] },
): boolean {
  const endsRun =
    typeof behavior === "object"
      ? behavior.stopAtToolNames.includes(tool.name)
      : behavior !== "run_llm_again";
  return endsRun || Boolean(tool.outputSchema || tool.outputGuardrails?.length);
}

async function shrinkOutput(adapter: Adapter, call: Call, output: unknown): Promise<unknown> {
  const blocks = isObject(output) ? [output] : output;
  if (isContentBlocks(blocks, BLOCK_TYPES)) {
    const shrunk = await adapter.shrinkBlocks(call, blocks);
    return blocks === output ? shrunk : shrunk[0];
  }
  const text = await adapter.shrinkValue(call, output);
  return call.full ? output : text;
}
