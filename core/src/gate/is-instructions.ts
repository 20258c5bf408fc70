import type { Document } from "../formats/document.ts";

const NAMED =
  /(?:^|[^a-z])(?:instructions?|skills?|polic(?:y|ies)|guidelines?|rules|playbook|system_?prompt)(?![a-z])/;
const FILE =
  /(?:^|[/\\])(?:AGENTS?|CLAUDE|GEMINI|SKILL|CONTRIBUTING|CONVENTIONS)\.md$|\.(?:cursor|windsurf|cline)rules$|\.mdc$/i;
const SKILL_FRONT_MATTER =
  /^\W{0,12}---\s+(?:\d+\W)?name: [^\n]+\n(?:[^\n]*\n){0,5}?[\s\d→]{0,12}description: /;
const DIRECTIVE =
  /^[\W\d]{0,12}(?:always|never|do not|don't|only|make sure|ensure)\b|\b(?:you|the (?:agent|assistant)) (?:must|should|may not|cannot|are not)\b|\bmust (?:not|never|always)\b/i;
const SAMPLE_UNITS = 200;

/** Whether an output holds rules for the agent. It will not expand a rule that it never saw. */
export function isInstructions({ format, text, units }: Document, tool = "", path = ""): boolean {
  if (FILE.test(path) || SKILL_FRONT_MATTER.test(text.slice(0, 2000))) return true;
  if (format === "table" || format === "search" || format === "diff" || format === "code") return false;
  const sample = units.slice(0, SAMPLE_UNITS);
  const directives = sample.filter((unit) => DIRECTIVE.test(unit.text)).length;
  const fileName = path.slice(path.lastIndexOf("/") + 1);
  const isNamed = (name: string) => NAMED.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase());
  const isText = format === "prose" || format === "log";
  if (isNamed(tool) && !/list|search|find/i.test(tool)) return isText || directives > 0;
  if (isText && isNamed(fileName) && directives > 0) return true;
  return isText && directives >= 6 && directives > sample.length * 0.2;
}
