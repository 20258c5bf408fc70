import { sampleOutput, startMockProvider } from "@keepline/testing";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { modelJudge } from "./judge.ts";
import { measureLayers, tabulate } from "./measure-layers.ts";
import { referenceEntities, shareKept } from "./reference-entities.ts";

test("counts the share of a text's names, amounts and dates that a layer holds", () => {
  const entities = referenceEntities("France paid $4,200 today [12].\nIt was due in 2031.");
  expect(entities.map((entity) => entity.trim())).toEqual(["france", "4 200", "2031"]);
  expect(shareKept(entities, "Also mentioned: France; $4,200")).toBe(2 / 3);
});

test("has a judge mark each method", async () => {
  const provider = await startMockProvider({ requireStablePrefix: false });
  onTestFinished(() => provider.close());
  provider.script(...["1", "2", "Mark: 5.", "4", "1", "3"].map((text) => ({ text })));
  const judge = modelJudge("test", new OpenAI({ baseURL: provider.openaiUrl, apiKey: "test" }));

  const table = tabulate(await measureLayers(sampleOutput("prose", 3000), { judge, rouge: true }));
  expect(table["layer 1, 2.6x"]["judge, 1 to 5"]).toBe(5);
  expect(table["layer 1, 2.6x"]["ROUGE-L"]).toBeGreaterThan(table["layer 2"]["ROUGE-L"]);
});
