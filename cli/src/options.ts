import { MIN_BUDGET_TOKENS, SCORERS } from "@keepline/core/protocol";
import { InvalidArgumentError, Option } from "commander";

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

export const scorerOption = () =>
  new Option("--scorer <name>", "how lines are ranked (default: fast locally, balanced on a server)").choices(
    SCORERS,
  );

export const agentOption = (name: string) =>
  new Option("--agent <name>", "the name on the dashboard").default(name);

export const encodingOption = () =>
  new Option("--encoding <name>", "the input's encoding, such as utf-16le or latin1").default("utf-8");

export const excludeOption = () =>
  new Option("--exclude <glob>", "more paths whose text is never sent, stored or cut (repeatable)").argParser(
    repeated,
  );

export const fullOption = () =>
  new Option("--full <tool>", "a tool whose results are never cut (repeatable)").argParser(repeated);

export const jsonOption = () => new Option("--json", "print the result as JSON");
