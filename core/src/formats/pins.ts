import type { Unit } from "./document.ts";
import { EXIT_STATUS, NOTICE, VERDICT } from "./signals.ts";

/** Tools put their notices at either end of an output, or in brackets where they cut its middle. */
const EDGE_UNITS = 5;
const CUT_IN_THE_MIDDLE = /^\W{0,6}[[(<.…].{0,80}\b(?:truncated|clipped|omitted)\b/i;
const MAX_NOTICE_CHARS = 400;
const VERDICT_UNITS = 400;

export function pinNotices(units: readonly Unit[]): void {
  let inTheMiddle = 0;
  units.forEach((unit, at) => {
    if (unit.text.length > MAX_NOTICE_CHARS) return;
    if (at < EDGE_UNITS || at >= units.length - EDGE_UNITS) unit.pinned ||= NOTICE.test(unit.text);
    else if (inTheMiddle < 2 && CUT_IN_THE_MIDDLE.test(unit.text)) {
      unit.pinned = true;
      inTheMiddle++;
    }
  });
}

/** Pins the last statements of a run's result and its last exit status, however much clean-up follows. */
export function pinVerdicts(units: readonly Unit[]): void {
  const tail = units.slice(-VERDICT_UNITS).filter((unit) => unit.text.length < 200);
  const verdicts = tail.filter((unit) => VERDICT.test(unit.text)).slice(-2);
  const exit = tail.findLast((unit) => EXIT_STATUS.test(unit.text));
  for (const unit of exit ? [...verdicts, exit] : verdicts) unit.pinned = true;
}
