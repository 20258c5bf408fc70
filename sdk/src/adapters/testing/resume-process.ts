// Resumes saved chats in a process that has seen none of them.
import { json } from "node:stream/consumers";
import { failedBuildLog } from "@keepline/testing";
import { Keepline } from "../../index.ts";
import { DRIVERS, type Turn } from "./drivers.ts";

type Chat = Pick<Turn, "provider" | "saved"> & { framework: string; url: string; apiKey: string };

for (const { framework, url, apiKey, ...turn } of (await json(process.stdin)) as Chat[]) {
  const keepline = new Keepline({ url, apiKey, timeoutMs: 30_000, retry: 0, onError() {} });
  const run: Turn["run"] = ({ name }) => failedBuildLog(Number(name), 12_000);
  await DRIVERS[framework]?.turn({ ...turn, keepline, run, prompt: "And the next build?", options: {} });
  await keepline.shutdown();
}
