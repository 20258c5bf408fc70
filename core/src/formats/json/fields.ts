import type { JsonNode } from "./parse-json.ts";

/** Best first. */
const ID_KEYS = [/^"(?:_?id|uuid|uid)"$/i, /^"(?:number|key|sha|sku|slug|code)"$/i, /(?:_id|[a-z]Id)"$/];
const NAME_KEYS = [
  /^"(?:name|title)"$/i,
  /^"(?:label|subject|path|filename|login|username|email|role|speaker)"$/i,
  /_?name"$/i,
  /^"type"$/,
];
const PAGING_KEY =
  /^"@?(?:odata\.)?(?:(?:next|end|after|continuation|scroll)_?(?:page_?)?(?:cursor|token|page|url|link|offset|marker|id)?|(?:page_?)?(?:cursor|token)|has_?(?:more|next)(?:_?page)?|total\w*|\w*_?count|(?:is_?)?truncated|incomplete_results|page|offset|error|warnings?)"$/i;
const MAX_IDENTIFIER_CHARS = 160;

/** The fields that tell a record from the others: an id and a name, where it has them. */
export function identifyingFields(record: JsonNode, ranks: KeyRanks): { id?: JsonNode; name?: JsonNode } {
  let id: JsonNode | undefined;
  let name: JsonNode | undefined;
  for (const field of record.children) {
    if (field.type === "object" || field.type === "array" || field.end - field.start > MAX_IDENTIFIER_CHARS)
      continue;
    const rank = ranks.of(field.key);
    if (rank.id < (id ? ranks.of(id.key).id : Number.POSITIVE_INFINITY)) id = field;
    else if (rank.name < (name ? ranks.of(name.key).name : Number.POSITIVE_INFINITY)) name = field;
  }
  return { id, name };
}

/** Keys repeat in every record, so each is matched against the patterns once. */
export class KeyRanks {
  readonly #known = new Map<string, { id: number; name: number }>();

  of(key: string): { id: number; name: number } {
    let rank = this.#known.get(key);
    if (!rank) {
      rank = { id: rankIn(ID_KEYS, key), name: rankIn(NAME_KEYS, key) };
      this.#known.set(key, rank);
    }
    return rank;
  }
}

function rankIn(patterns: RegExp[], key: string): number {
  const rank = patterns.findIndex((pattern) => pattern.test(key));
  return rank < 0 ? Number.POSITIVE_INFINITY : rank;
}

/** Whether a key, outside any record, tells of further pages, a total or a failure. */
export const isPagingKey = (key: string) => key.length < 60 && PAGING_KEY.test(key);

/** Whether a field is the object in which its record keeps its name. */
export const isWrapper = ({ type, key }: JsonNode) =>
  type === "object" && /^"(?:metadata|attributes|fields|info|node)"$/.test(key);
