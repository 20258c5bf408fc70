import { createElement } from "react";
import { Downloaded } from "../ui/downloaded.tsx";
import { PAGE_HEIGHT } from "../ui/page.tsx";
import type * as LaterPages from "./later-pages.ts";

export function LaterPage({ name }: { name: keyof typeof LaterPages }) {
  return (
    <Downloaded name="pages" load={() => import("./later-pages.ts")} height={PAGE_HEIGHT}>
      {(pages) => createElement(pages[name])}
    </Downloaded>
  );
}
