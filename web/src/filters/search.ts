import { useNavigate, useSearch } from "@tanstack/react-router";

/** All that a page keeps in its address. Values stay text, so an agent named "007" keeps its name. */
export type Search = Partial<
  Record<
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
    | "via",
    string
  >
>;

export function keepRange({ range, from, to }: Search): Search {
  return { range, from, to };
}

export function keepSelection({ agent, tool, model, key, ...search }: Search): Search {
  return { ...keepRange(search), agent, tool, model, key };
}

export function useSearchState(): [Search, (change: Search, options?: { replace: boolean }) => void] {
  const search = useSearch({ strict: false });
  const navigate = useNavigate();
  return [
    search,
    (change, options) =>
      navigate({ to: ".", search: (old: Search) => ({ ...old, ...change }), resetScroll: false, ...options }),
  ];
}
