import { navigate, useSearch as useQueryString } from "wouter/use-browser-location";
import { toQueryString } from "./query-string.ts";

type Name =
  | "range"
  | "from"
  | "to"
  | "agent"
  | "tool"
  | "model"
  | "key"
  | "by"
  | "outcome"
  | "reason"
  | "call"
  | "next"
  | "token"
  | "via";

/** All that a page keeps in its address. Values stay text, so an agent named "007" keeps its name. */
export type Search = Partial<Record<Name, string>>;

const parse = (queryString: string): Search => Object.fromEntries(new URLSearchParams(queryString));

/** The router's main hook decodes the query a second time, which would change a name such as "100%25". */
export function useSearch(): Search {
  return parse(useQueryString());
}

export function setSearch(change: Search, options?: { replace: boolean }) {
  navigate(location.pathname + toQueryString({ ...parse(location.search), ...change }), options);
}

export function keepRange({ range, from, to }: Search): Search {
  return { range, from, to };
}

export function keepSelection({ agent, tool, model, key, ...search }: Search): Search {
  return { ...keepRange(search), agent, tool, model, key };
}
