/** One line of the benchmark's report. */
export interface Finding {
  measure: string;
  keepline: string;
  baseline: string;
  target: string;
  met: boolean;
}

export function describeFinding({ measure, keepline, baseline, target, met }: Finding): string {
  return `${met ? "met   " : "MISSED"}  ${measure}: ${keepline}; baseline ${baseline}; target ${target}`;
}

export const whole = (value: number) => Math.round(value).toLocaleString("en");

export const ms = (value: number) => `${value.toFixed(1)} ms`;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}
