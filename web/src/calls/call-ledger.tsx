import type { CallMiss, Rates } from "@keepline/core/contracts";
import type { ReactNode } from "react";
import type { Reply } from "../api/routes.ts";
import { formatTime } from "../format/dates.ts";
import { formatExactMoney } from "../format/money.ts";
import { formatExact, plural } from "../format/numbers.ts";
import { Badge } from "../ui/badge.tsx";

/** The call's sums line by line, so that anyone can redo them. */
export function CallLedger({ call, misses }: Reply<"GET /api/calls/:id">) {
  const isShadow = call.reason === "shadow";
  const limit = call.clientLimitTokens;
  return (
    <section aria-label="What it saved">
      <h3 className="mb-2 font-semibold">
        {isShadow ? "What it would have saved, in shadow mode" : "What it saved"}
      </h3>
      <ol>
        <Line title="Cut" dollars={call.savedUsd} tokens={call.tokensSaved}>
          {describePrice(call.tokensSaved, call.rates, call.laterRequests)}
          {limit !== null &&
            limit < call.tokensBefore &&
            `, counted from the client's limit of ${formatExact(limit)}`}
        </Line>
        {misses.map((miss, index) => (
          <Line
            // biome-ignore lint/suspicious/noArrayIndexKey: misses have no id, and are only ever appended.
            key={index}
            title={describeMiss(miss)}
            dollars={miss.costUsd === null ? null : -miss.costUsd}
            tokens={-miss.tokens}
          >
            {formatTime(miss.at)} · {describePrice(miss.tokens, call.rates, miss.laterRequests)}, plus an
            extra request of {plural(miss.contextTokens, "token")}
            {miss.requestUsd !== null && ` (${formatExactMoney(miss.requestUsd)})`}
          </Line>
        ))}
        <Line
          isTotal
          title={<>Net saving {call.estimated && <Badge>Estimate</Badge>}</>}
          dollars={call.netUsd}
          tokens={call.netTokens}
        />
      </ol>
    </section>
  );
}

function describeMiss({ type, query }: CallMiss): string {
  if (type === "repeat") return "The same call again";
  const fields = Object.entries(query ?? {}).map(([name, value]) => `${name}: ${value}`);
  return ["Expand", ...fields].join(" · ");
}

function describePrice(tokens: number, rates: Rates | null, laterRequests: number | null): string {
  const count = plural(tokens, "token");
  if (!rates) return `${count} at no known price`;
  if (laterRequests === null) return `${count} × ${formatExactMoney(rates.input)} a million, as one send`;
  const reads = `${formatExactMoney(rates.cacheRead)} cache read × ${plural(laterRequests, "later request")}`;
  return `${count} × (${formatExactMoney(rates.cacheWrite)} cache write + ${reads}) a million`;
}

interface LineProps {
  title: ReactNode;
  dollars: number | null;
  /** Shown where there are no dollars. */
  tokens: number;
  isTotal?: boolean;
  children?: ReactNode;
}

function Line({ title, dollars, tokens, isTotal, children }: LineProps) {
  return (
    <li
      className={`flex justify-between gap-4 border-t py-2.5 ${isTotal ? "border-ink font-semibold" : "font-medium"}`}
    >
      <div className="min-w-0 wrap-anywhere">
        <p className="line-clamp-4">{title}</p>
        {children && <p className="text-xs/5 font-normal text-muted">{children}</p>}
      </div>
      <p className={`whitespace-nowrap tabular-nums ${(dollars ?? tokens) < 0 ? "text-loss" : ""}`}>
        {dollars === null ? plural(tokens, "token") : formatExactMoney(dollars)}
      </p>
    </li>
  );
}
