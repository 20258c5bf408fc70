import { type Case, cutAtBudget, isKept, tokenize } from "../cases/index.ts";
import { METHODS, type MethodName, type MethodProcess } from "./method-process.ts";

/** The first is the one that is timed: later ones meet an output that the process has seen. */
export const SETTINGS = [2000, 600, "default"] as const;
export type Setting = (typeof SETTINGS)[number];

export interface Outcome {
  id: string;
  suite: string;
  method: MethodName;
  setting: Setting;
  kept: boolean;
  tokensBefore: number;
  tokensAfter: number;
  /** Set only where the method met this output for the first time. */
  ms?: number;
}

/** Runs the methods in turn on each case, so that a busy moment of the machine slows them all alike. */
export async function measureQuality(
  cases: Case[],
  methods: MethodProcess[],
  onCase: (done: number) => void,
) {
  const outcomes: Outcome[] = [];
  const seen = new Set<string>();
  for (const [index, { evidence, ...item }] of cases.entries()) {
    const tokensBefore = tokenize(item.output).length;
    for (const method of methods) {
      let isNew = !seen.has(item.output);
      for (const setting of settingsOf(method.name)) {
        const budget = setting === "default" ? undefined : setting;
        const { text, ms } = await method.run({ case: item, budget });
        const view = budget === undefined ? text : cutAtBudget(text, budget);
        outcomes.push({
          id: item.id,
          suite: item.suite,
          method: method.name,
          setting,
          kept: isKept(view, evidence),
          tokensBefore,
          tokensAfter: view === item.output ? tokensBefore : tokenize(view).length,
          ms: isNew ? ms : undefined,
        });
        isNew = false;
      }
    }
    seen.add(item.output);
    onCase(index + 1);
  }
  return outcomes;
}

function settingsOf(name: MethodName): Setting[] {
  const { hasBudget, hasDefault } = METHODS[name];
  return SETTINGS.filter((setting) => (setting === "default" ? hasDefault : hasBudget));
}
