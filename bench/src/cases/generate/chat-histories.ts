import { faker } from "@faker-js/faker/locale/en";
import type { Case } from "../load-cases.ts";
import { ASIDES, FACTS, SMALL_TALK } from "./chat-templates.ts";
import { chance, type Draft, fill, integer, pick, sample, targetLength } from "./random.ts";

const MAKERS = {
  name: faker.person.firstName,
  job: faker.person.jobType,
  dog: faker.animal.dog,
  city: faker.location.city,
  country: faker.location.country,
  language: () => faker.location.language().name,
  company: faker.company.name,
  month: faker.date.month,
  weekday: faker.date.weekday,
  food: faker.food.vegetable,
  dish: faker.food.dish,
  color: faker.color.human,
  car: faker.vehicle.vehicle,
  book: faker.book.title,
  artist: faker.music.artist,
  product: faker.commerce.product,
  adjective: faker.word.adjective,
  noun: faker.word.noun,
  instrument: () => pick(["cello", "piano", "banjo", "clarinet", "drum"]),
  subject: () => pick(["geology", "economics", "nursing", "history", "linguistics", "architecture"]),
  sport: () => pick(["tennis", "football", "badminton", "hockey", "volleyball"]),
  small: () => integer(4, 9),
  minutes: () => integer(25, 140),
  price: () => integer(20, 990),
};

/** Turns alternate between two speakers, and the first is the one that questions are about. */
type Session = string[];

/** Dated sessions between two friends, or with an assistant that answers from `prose`, and a question about one remark. */
export function chatHistoryCase(prose: Case[]): Draft {
  const withAssistant = prose.length > 0 && chance(0.5);
  const speakers = withAssistant ? ["user", "assistant"] : [MAKERS.name(), MAKERS.name()];
  const sessions: Session[] = [];
  for (let room = targetLength() * 0.7; room > 0; room -= sessions.at(-1)?.join().length ?? 0) {
    sessions.push(withAssistant ? consultation(pick(prose)) : catchUp(prose));
  }

  function mention([statement = ""]: string[], speaker: number, fact = fill(statement, MAKERS)): string {
    const session = pick(sessions);
    const turn = 2 * integer(0, session.length / 2 - 1) + speaker;
    const aside = fill(pick(ASIDES), {}, { fact });
    session[turn] = chance(0.5) ? `${session[turn]} ${aside}` : `${aside} ${session[turn]}`;
    return fact;
  }
  const [asked = [], ...others] = sample(FACTS, integer(12, FACTS.length));
  for (const other of others) mention(other, withAssistant ? 0 : integer(0, 1));
  const fact = mention(asked, 0);
  if (chance(0.2)) mention(asked, 0, fact);

  const who = withAssistant ? "the user" : (speakers[0] ?? "");
  return {
    group: `fact ${FACTS.indexOf(asked)}`,
    tool: pick(["get_conversation_history", "read_messages", "memory_search"]),
    args: {},
    intent: fill(asked[1] ?? "", {}, { who, whose: `${who}'s` }),
    output: render(sessions, speakers),
    evidence: [fact],
  };
}

function consultation(source: Case): Session {
  return Array.from({ length: integer(1, 4) }, (_, turn) => [
    turn === 0
      ? (source.intent ?? "")
      : `${smallTalk(1)} ${fill("{Can you tell me more|What else|Go on}?", {})}`,
    passage(source, integer(2, 9)),
  ]).flat();
}

function catchUp(prose: Case[]): Session {
  return Array.from({ length: 2 * integer(5, 12) }, () => {
    const reading = prose.length > 0 && chance(0.2) ? ` I read this: ${passage(pick(prose), 1)}` : "";
    return smallTalk(integer(1, 3)) + reading;
  });
}

function smallTalk(sentences: number): string {
  return fill(sample(SMALL_TALK, sentences).join(" "), MAKERS);
}

function passage({ output }: Case, sentences: number): string {
  const from = integer(0, output.length - 3000);
  const text = output.slice(from, from + 3000).replace(/\s+/g, " ");
  return text
    .split(/(?<=[.?!]) /)
    .slice(1, sentences + 1)
    .join(" ");
}

function render(sessions: Session[], speakers: string[]): string {
  let time = Date.UTC(2024, integer(0, 11));
  const dated = sessions.map((turns) => {
    time += integer(1, 20) * 86_400_000;
    const messages = turns.map((content, turn) => ({ role: speakers[turn % 2], content }));
    return { date: new Date(time).toISOString().slice(0, 10), messages };
  });
  const flat = dated.flatMap(({ date, messages }) => messages.map((message) => ({ date, ...message })));
  const transcript = () =>
    dated
      .map(({ date, messages }, index) =>
        [
          `Session ${index + 1} (${date})`,
          ...messages.map(({ role, content }) => `${role}: ${content}`),
        ].join("\n"),
      )
      .join("\n\n");
  return pick([
    transcript,
    transcript,
    () => flat.map(({ date, role, content }) => `[${date}] ${role}: ${content}`).join("\n"),
    () => JSON.stringify(flat),
    () => JSON.stringify({ sessions: dated }, null, 2),
  ])();
}
