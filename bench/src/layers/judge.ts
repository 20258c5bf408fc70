import OpenAI from "openai";

const INSTRUCTIONS =
  "You get a text and a shortened form of it. How much of what matters in the text does a reader learn from the " +
  "shortened form? Answer with one digit, from 1 (almost nothing) to 5 (all of it).";

export type Judge = (source: string, layer: string) => Promise<number>;

/** A model behind any OpenAI-compatible API, which OPENAI_API_KEY and OPENAI_BASE_URL name. */
export function modelJudge(model: string, client = new OpenAI()): Judge {
  return async (source, layer) => {
    const { choices } = await client.chat.completions.create({
      model,
      messages: [
        { role: "system", content: INSTRUCTIONS },
        { role: "user", content: `<text>\n${source}\n</text>\n<shortened>\n${layer}\n</shortened>` },
      ],
    });
    const reply = choices[0]?.message.content ?? "";
    const mark = /\b[1-5]\b/.exec(reply)?.[0];
    if (!mark) throw new Error(`The judge gave no mark from 1 to 5: ${reply}`);
    return Number(mark);
  };
}
