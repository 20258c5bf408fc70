import { type CallEvent, isFallback } from "./events.ts";

/**
 * Finds the records of one thread that tell of the same call, and returns those that do not count.
 * The server's record counts, unless the client fell back: only it knows what the model saw.
 */
export function findDuplicates(calls: readonly CallEvent[]): Set<CallEvent> {
  const duplicates = new Set<CallEvent>();
  const served = calls.filter(isServed);
  const earlier = new Map(served.flatMap((call) => namesOf(call).map((name) => [name, call])));

  for (const report of calls) {
    if (isServed(report)) continue;
    const name = report.replayKey ?? report.ref ?? (served.length > 0 ? likeness(report) : undefined);
    if (name === undefined) continue;
    const match = earlier.get(name);
    if (!match) {
      // Likeness alone does not make two reports one call: ids such as `call_0` are reused.
      if (report.replayKey ?? report.ref) earlier.set(name, report);
    } else if (isServed(match) && !duplicates.has(match) && overrides(report)) {
      duplicates.add(match);
    } else {
      duplicates.add(report);
    }
  }
  return duplicates;
}

function isServed(call: CallEvent): boolean {
  return call.chargedTokens !== undefined;
}

function overrides(report: CallEvent): boolean {
  return report.replayKey !== undefined || isFallback(report.reason);
}

/** A client that only estimated the size cannot be told apart by it. */
function likeness({ callId, tool, tokensBefore, estimated, reason }: CallEvent): string | undefined {
  if (callId === undefined) return undefined;
  return estimated && isFallback(reason) ? `${callId}\0${tool}` : `${callId}\0${tool}\0${tokensBefore}`;
}

function namesOf(call: CallEvent): string[] {
  const anySize = call.callId && `${call.callId}\0${call.tool}`;
  return [call.replayKey, call.ref, likeness(call), anySize].filter((name) => name !== undefined);
}
