import { isView } from "@keepline/core/protocol";
import { isKept, loadCases } from "../cases/index.ts";
import { startMethod } from "../quality/method-process.ts";

/** Of the cases that the default settings cut, the share that lost what the agent needed. */
export async function predictMisses(paths: string[]): Promise<{ rate: number; trimmed: number }> {
  const method = await startMethod("balanced", undefined);
  if (!method.available) throw new Error(`The default scorer cannot run: ${method.note}.`);
  let trimmed = 0;
  let missed = 0;
  for (const { evidence, ...item } of loadCases(...paths)) {
    const { text } = await method.run({ case: item });
    if (!isView(text)) continue;
    trimmed++;
    if (!isKept(text, evidence)) missed++;
  }
  method.stop();
  return { rate: missed / Math.max(1, trimmed), trimmed };
}
