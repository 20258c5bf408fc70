import { faker } from "@faker-js/faker/locale/en";
import { EVENTS, OPEN_QUESTIONS, ROUTINE, VALUE_QUESTIONS } from "./log-templates.ts";
import {
  chance,
  type Draft,
  fill,
  integer,
  pick,
  pickSkewed,
  sample,
  targetLength,
  type Values,
} from "./random.ts";
import type { SourceFile } from "./source-files.ts";

interface Entry {
  level: string;
  message: string;
  values: Values;
}
type Stamped = Entry & { at: string; host: string; unit: string };

const hex = (length: number) => faker.string.hexadecimal({ length, casing: "lower", prefix: "" });
const word = () => faker.word.noun().replace(/\W/g, "");
const MAKERS = {
  n: () => integer(100, 99_999),
  ms: () => integer(1, 4000),
  small: () => integer(1, 9),
  percent: () => integer(10, 99),
  port: () => integer(1024, 65_535),
  bytes: () => integer(1e6, 1e8),
  id: () => hex(12),
  uuid: () => faker.string.uuid(),
  ip: () => `10.${integer(0, 255)}.${integer(0, 255)}.${integer(1, 254)}`,
  peer: () => `10.250.${integer(0, 20)}.${integer(1, 254)}`,
  host: () => `${pick(["web", "db", "worker", "node"])}-${integer(1, 60)}`,
  user: () => `${word()}${integer(1, 99)}`,
  url: () => `/${pick(["api/v1", "api/v2", "static", "shop"])}/${word()}/${integer(1, 9999)}`,
  order: () => `ORD-${integer(10_000, 99_999)}`,
  block: () => `blk_${pick(["", "-"])}${faker.string.numeric(18)}`,
  job: () => `job_${faker.string.numeric(10)}_${faker.string.numeric(4)}`,
  pod: () => `${word()}-${hex(5)}`,
  word,
};
/** The slots that a question can name. */
const NAMES = ["id", "uuid", "ip", "host", "user", "order", "block", "job", "pod", "url"];

const clock = (at: string) => at.slice(11, 19);
const FORMATS: Record<string, (entry: Stamped) => string> = {
  syslog: (e) =>
    `Mar ${e.at.slice(8, 10)} ${clock(e.at)} ${e.host} ${e.unit}[${integer(900, 999)}]: ${e.message}`,
  json: (e) => JSON.stringify({ time: e.at, level: e.level.toLowerCase(), service: e.unit, msg: e.message }),
  java: (e) =>
    `${e.at.slice(0, 10)} ${clock(e.at)},${e.at.slice(20, 23)} ${e.level} [pool-${integer(1, 4)}] org.example.${e.unit}.Server: ${e.message}`,
  logfmt: (e) =>
    `ts=${e.at} level=${e.level.toLowerCase()} component=${e.unit} msg=${JSON.stringify(e.message)}`,
  glog: (e) =>
    `${e.level[0]}03${e.at.slice(8, 10)} ${e.at.slice(11, 23)} 1 ${e.unit}.go:${integer(20, 900)}] ${e.message}`,
  compose: (e) => `${e.unit}-1  | [${e.at}] [${e.level.toLowerCase()}] ${e.message}`,
  access: (e) => `${e.values.ip} - - [${e.at.slice(8, 10)}/Mar/2025:${clock(e.at)} +0000] ${e.message}`,
};

const request = (status: string) =>
  `"{GET|GET|POST} {url} HTTP/1.1" ${status} {n} "-" "{Mozilla/5.0|curl/8.4|okhttp/4.9}"`;
const ACCESS_ROUTINE = ["200", "{200|304}", "{301|404}"].map((status) => ["INFO", request(status)]);
const ACCESS_EVENTS = [
  ["ERROR", request("{500|502|503}"), "Which request ended in a server error?"],
  ["INFO", '"DELETE {url} HTTP/1.1" 204 0', "Did anyone delete something?"],
  ["WARN", '"GET /admin/../../.env HTTP/1.1" 403 {n}', "Was anybody probing for admin pages or secrets?"],
];

/** Messages that real programs print. As bystanders, they keep a line from being evidence merely because it is rare. */
export function printedMessages({ text }: SourceFile): string[] {
  const calls = text.matchAll(
    /(?:Errorf|errors\.New|Printf|Error|Exception|info|debug|warning)\("([ -!#-[\]-z]{25,90})"/g,
  );
  return [...calls].map(([, message = ""]) =>
    message.replace(/%[-+#.\d]*[a-zA-Z]/g, () => pick(["{n}", "{word}"])),
  );
}

/** A log with a question about a rare event, an id, a moment, or what went wrong. */
export function serverLogCase(messages: string[]): Draft | undefined {
  const [format, render] = pick(Object.entries(FORMATS));
  const isAccess = format === "access";
  const events = isAccess ? ACCESS_EVENTS : EVENTS;
  const event = pick(events);
  const kind = pick(["event", "event", "value", "value", "open", "time"]);
  if (kind === "open" && !/ERROR|FATAL/.test(event[0] ?? "")) return undefined;

  const routine = isAccess ? ACCESS_ROUTINE : sample(ROUTINE, integer(1, 2)).flat();
  const entries = Array.from({ length: targetLength() / 140 }, () => entryOf(pickSkewed(routine)));
  const insert = (entry: Entry) => entries.splice(integer(0, entries.length), 0, entry);
  // With an open question, no other event may be a fair answer.
  const levels = kind === "open" ? ["INFO", "DEBUG"] : ["INFO", "INFO", "WARN", "ERROR"];
  const others = events.filter((other) => other !== event && levels.includes(other[0] ?? ""));
  for (const other of sample(others, integer(0, 6))) insert(entryOf(other));
  for (const message of isAccess ? [] : sample(messages, integer(0, 25))) {
    for (let count = pick([1, 1, 2, 5]); count > 0; count--) insert(entryOf([pick(levels), message]));
  }

  let needed = [entryOf(kind === "event" || kind === "open" ? event : pick(routine))];
  let intent = kind === "open" ? fill(pick(OPEN_QUESTIONS), {}) : (event[2] ?? "");
  if (kind === "value") {
    const slot = pick(NAMES);
    const value = entryOf(["", `{${slot}}`]).message;
    const templates = [...routine, event].filter(
      (row) => row[1]?.includes(`{${slot}}`) || (isAccess && slot === "ip"),
    );
    if (templates.length === 0) return undefined;
    needed = sample(templates, integer(1, 4)).map((row) => entryOf(row, { [slot]: value }));
    intent = fill(pick(VALUE_QUESTIONS), {}, { value });
  }
  needed.forEach(insert);

  let time = Date.UTC(2025, 2, integer(1, 27), integer(0, 23));
  const [host, units] = [MAKERS.host(), [word(), word(), word()]];
  const lines = entries.map((entry) => {
    time += integer(1, 3000);
    const at = new Date(time).toISOString();
    if (kind === "time" && entry === needed[0])
      intent = fill(`{What was logged|What happened} at ${clock(at)}?`, {});
    const trace = format === "java" && entry.level === "ERROR" && chance(0.3) ? stackTrace() : "";
    return render({ ...entry, at, host, unit: pickSkewed(units) }) + trace;
  });
  return {
    group: kind === "event" || kind === "open" ? `event ${events.indexOf(event)}` : `${kind} in ${format}`,
    ...pick([
      { tool: "bash", args: { command: `${pick(["cat", "tail -n 2000"])} /var/log/${units[0]}.log` } },
      { tool: "get_logs", args: { service: units[0] } },
    ]),
    intent,
    output: lines.join("\n"),
    evidence: needed.map(({ message }) => message),
  };
}

function entryOf([level = "", template = ""]: string[], given: Values = {}): Entry {
  const values = { ip: MAKERS.ip(), ...given };
  return { level, message: fill(template, MAKERS, values), values };
}

function stackTrace(): string {
  const frame = () =>
    fill("\n\tat org.example.{word}.Handler.{run|call|read}(Handler.java:{percent})", MAKERS);
  return Array.from({ length: integer(3, 8) }, frame).join("");
}
