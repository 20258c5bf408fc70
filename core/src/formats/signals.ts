// Words and shapes that mean the same in any tool's output.

export const TROUBLE =
  /error|\berr\b|fail|fatal|panic|exception|traceback|abort|crash|denied|refused|cannot|can't|could ?n[o']t|unable|not found|no such|timed? ?out|killed|segmentation|deadlock|out of memory|invalid|undefined|missing|[✗✘✖✕❌]/i;

/** A line that states how a run ended. */
export const VERDICT =
  /\b\d+ (?:tests? |examples?,? |specs?,? )?(?:passed|failed|passing|failing|failures?|errors?|problems?|ok)\b|\b(?:errors|failures|failed)[=:] ?\d|^\W{0,8}(?:test )?(?:results?|summary|verdict|outcome|tests(?: run)?)\b ?[:=]|\bbuild (?:success|succeeded|fail)|^(?:OK|PASS(?:ED)?|FAIL(?:ED)?|SUCCESS)(?:$| \()|^Ran \d+ tests?/i;

export const EXIT_STATUS =
  /\bexit(?:ed)?(?: with)?(?: (?:non-zero |exit )?(?:code|status))?:? \(?(\d+)|\breturn ?code\W{1,2}(\d+)|\*\*\* .{0,200}Error (\d+)/i;

/** A tool's own word that there is more than it shows. */
export const NOTICE =
  /^\W{0,8}(?:[\w ,:]{0,40} )?(?:truncated|clipped|omitted)\b|[[(<][^\])>]{0,80}\b(?:truncated|clipped|omitted)\b|^\W{0,8}(?:showing|displaying) (?:\w+ ){0,2}(?:\d|results)|\bpage \d+ ?(?:of|\/) ?\d|\b(?:next[ _]?(?:cursor|page|token)\w{0,6}|has_?more|total(?:[ _]?(?:count|results|matches|rows|pages))?)\W{0,2}[:=]|^\(\d+ rows?\)|^\W{0,8}\d+ more \w+|^\W{0,2}found \d+ \w+|^\W{0,2}(?:grand )?total\b/i;

export function asksAboutTime(intent: string): boolean {
  return /\b(?:when|time|timestamps?|how long|slow\w*|duration|took|seconds|minutes)\b|\d:\d\d/i.test(intent);
}

const ASKS_ABOUT_TROUBLE =
  /\b(?:why|wrong|broke\w*|break\w*|red|block\w+|stuck|problems?|issues?|pass(?:ed|es)?|succe\w+|cause|diagnos\w+|debug|CI|builds?|compil\w+|lint\w*|tests?|incident|outage|down|alerts?|unusual|anomal\w+)\b/i;

export function asksAboutTrouble(intent: string): boolean {
  return TROUBLE.test(intent) || ASKS_ABOUT_TROUBLE.test(intent);
}
