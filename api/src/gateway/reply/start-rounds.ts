import type { JsonObject } from "@keepline/runtime/messages";
import type { Exchange } from "../exchange.ts";
import { heldNote } from "../history/held-state.ts";
import { turnsNote, turnsSlot } from "../history/hidden-turns.ts";
import { deleteNotes, writeNotes } from "../history/notes.ts";
import type { Plan } from "../request/plan-request.ts";
import { answerExpand, type ExpandAnswer } from "./answer-expand.ts";

const MAX_EXPAND_ROUNDS = 3;

const LAST_ROUND_NOTICE = "\n[That was the last expand for now. Reply, or call another tool.]";
const LIMIT_NOTICE = `[Keepline stopped this reply after ${MAX_EXPAND_ROUNDS} rounds of expand. Ask the model to continue.]`;

/** The rounds behind one reply: the model is asked again for as long as it calls only the gateway's `expand`. */
export function startRounds(exchange: Exchange, plan: Plan, firstBody: JsonObject) {
  const { dialect } = exchange;
  const { format } = dialect;
  const { history, tooling } = plan;
  const responses: JsonObject[] = [];
  const turns: JsonObject[] = [];
  let body = firstBody;
  let answers: ExpandAnswer[] = [];
  let hitLimit = false;

  async function noteHeld(shown: JsonObject[], told: JsonObject) {
    const toldName = dialect.held?.nameOf(body, told);
    const name = dialect.held?.nameOf(body, responses.at(-1) ?? {});
    const isFollowed = tooling !== undefined || exchange.mode === "shadow";
    if (!isFollowed || !toldName || !name) return [];
    return [await heldNote(exchange, history, { toldName, name, messages: shown, owed: answers, tooling })];
  }

  return {
    /** Takes a round's response, and gives the next round's request if there is one. */
    async accept(response: JsonObject, contextTokens: number | undefined): Promise<JsonObject | undefined> {
      responses.push(response);
      const turn = dialect.turnOf(body, response);
      turns.push(...turn);
      const calls = turn.flatMap((message) => format.readMessage(message).calls);
      const own = calls.filter(({ name }) => name === tooling?.hiddenTool);
      answers = await Promise.all(own.map((call) => answerExpand(exchange, call, contextTokens)));

      const wantsMore = own.length > 0 && own.length === calls.length && dialect.awaitsResults(response);
      hitLimit = wantsMore && responses.length > MAX_EXPAND_ROUNDS;
      if (!wantsMore || hitLimit) return undefined;

      const last = answers.at(-1);
      if (last && responses.length === MAX_EXPAND_ROUNDS) last.content += LAST_ROUND_NOTICE;
      // Should the next round fail, the provider's conversation would be left with a call that nobody answers.
      if (dialect.held?.growsInPlace(body)) await writeNotes(exchange, await noteHeld([], response));
      const results = format.resultMessages(answers);
      turns.push(...results);
      body = dialect.nextRound(body, response, turn, results);
      return body;
    },

    /** Gives the one response that the client gets, once later requests can find what is hidden behind it. */
    async conclude({ streamed }: { streamed: boolean }) {
      const [first = {}] = responses;
      const hiddenTool = responses.length > 1 || answers.length > 0 ? tooling?.hiddenTool : undefined;
      const closingText = hitLimit ? LIMIT_NOTICE : undefined;
      const joined = hiddenTool === undefined ? first : dialect.join(responses, hiddenTool, closingText);
      const response = dialect.hideDefinition?.(joined, tooling?.hiddenTool) ?? joined;
      const shown = format.replyMessages(response);

      const notes = await noteHeld(shown, streamed ? first : response);
      if (hiddenTool !== undefined) {
        notes.push(turnsNote(format, history, shown, { turns, results: format.resultMessages(answers) }));
      } else if (history.notesAt(history.end).length > 0) {
        // An earlier attempt may have reached the same words by way of hidden turns.
        await deleteNotes(exchange, [{ key: history.end, slot: turnsSlot(format, shown) }]);
      }
      await writeNotes(exchange, notes);
      return { response, closingText };
    },
  };
}
