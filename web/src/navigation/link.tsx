import type { ComponentProps } from "react";
import { Link as RouterLink } from "wouter";
import { usePathname } from "wouter/use-browser-location";
import type { Path } from "../routes.tsx";
import { toQueryString } from "./query-string.ts";
import { type Search, useSearch } from "./search.ts";

interface LinkProps extends ComponentProps<"a"> {
  /** @default this page */
  to?: Path;
  /** A function builds on the search that is in the address now. */
  search?: Search | ((current: Search) => Search);
  keepsScroll?: boolean;
}

export function Link({ to, search = {}, keepsScroll, onClick, ...anchor }: LinkProps) {
  const current = useSearch();
  const query = toQueryString(typeof search === "function" ? search(current) : search);
  return (
    <RouterLink
      {...anchor}
      href={(to ?? location.pathname) + query}
      onClick={(event) => {
        onClick?.(event);
        if (!keepsScroll) scrollTo(0, 0);
      }}
    />
  );
}

/** A link in a menu, which is marked while its page, or one below it, is open. */
export function NavLink(props: LinkProps & { to: Path }) {
  const isOpen = `${usePathname()}/`.startsWith(`${props.to}/`);
  return <Link aria-current={isOpen ? "page" : undefined} {...props} />;
}
