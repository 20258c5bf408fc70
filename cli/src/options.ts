import { MIN_BUDGET_TOKENS, SCORERS } from "@keepline/core/protocol";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { ClientOptions } from "./client/with-client.ts";

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

export const intentOption = () => new Option("-i, --intent <text>", "what you want to learn from the output");

export const budgetOption = () =>
  new Option("-b, --budget <tokens>", "a hard cap on the view (default: Keepline chooses)").argParser(
    wholeNumber(MIN_BUDGET_TOKENS, 1e9),
  );

const scorerOption = () =>
  new Option("--scorer <name>", "how lines are ranked (default: fast locally, balanced on a server)").choices(
    SCORERS,
  );

const agentOption = (name: string) => new Option("--agent <name>", "the name on the dashboard").default(name);

const clientLimitOption = (description: string) =>
  new Option("--client-limit <tokens>", `${description}; it caps views and savings`).argParser(
    wholeNumber(MIN_BUDGET_TOKENS, 1e9),
  );

export const encodingOption = () =>
  new Option("--encoding <name>", "the input's encoding, such as utf-16le or latin1").default("utf-8");

export const jsonOption = () => new Option("--json", "print the result as JSON");

export interface ViewOptions extends ClientOptions {
  intent?: string;
  budget?: number;
  clientLimit?: number;
  json?: boolean;
}

/** For the commands that print a view. */
export const withViewOptions = (command: Command) =>
  command
    .addOption(intentOption())
    .addOption(budgetOption())
    .addOption(clientLimitOption("how much of a command's output your agent would read"))
    .addOption(scorerOption())
    .addOption(agentOption("cli"))
    .addOption(jsonOption());

export interface ToolOptions extends ClientOptions {
  full?: string[];
  exclude?: string[];
  budget?: number;
  clientLimit: number;
}

/** For the commands that stand between an agent and its tools. The limit's default and variable are Claude Code's. */
export const withToolOptions = (command: Command, agent: string) =>
  command
    .option("--full <tool>", "a tool whose results are never cut (repeatable)", repeated)
    .option("--exclude <glob>", "more paths whose text is never sent, stored or cut (repeatable)", repeated)
    .addOption(budgetOption())
    .addOption(
      clientLimitOption("how much of an MCP result the client would show the model").default(
        Number.parseInt(process.env.MAX_MCP_OUTPUT_TOKENS ?? "", 10) || 25_000,
      ),
    )
    .addOption(scorerOption())
    .addOption(agentOption(agent));
