import type { CallMiss, Rates } from "@keepline/core/contracts";
import type { ReactNode } from "react";
import type { Reply } from "../api/routes.ts";
import { formatTime } from "../format/dates.ts";
import { formatExactMoney, formatLedgerMoney } from "../format/money.ts";
import { formatExact, plural } from "../format/numbers.ts";
import { reveal } from "../format/text.ts";
import { Badge } from "../ui/badge.tsx";

/** The call's sums line by line, so that anyone can redo them. */
export function CallLedger({ call, misses }: Reply<"GET /api/calls/:id">) {
  const isShadow = call.reason === "shadow";
  const limit = call.clientLimitTokens;
  return (
    <section aria-label="What it saved">
      <div className="mb-2 flex flex-wrap items-baseline justify-between gap-x-4">
        <h3 className="font-semibold">
          {isShadow ? "What it would have saved, in shadow mode" : "What it saved"}
        </h3>
        {call.rates && <p className="text-xs text-muted">Prices are for a million tokens.</p>}
      </div>
      <ol>
        <Line title="Saved by the cut" dollars={call.savedUsd} tokens={call.tokensSaved}>
          {describePrice(call.tokensSaved, call.rates, call.laterRequests)}
          {limit !== null &&
            limit < call.tokensBefore &&
            `, counted from the client's limit of ${formatExact(limit)}`}
        </Line>
        {misses.map((miss, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: misses have no id, and are only ever appended.
          <MissLines key={index} miss={miss} rates={call.rates} />
        ))}
        <Line
          isTotal
          title={<>Net saving {call.estimated && <Badge>Estimate</Badge>}</>}
          dollars={call.netUsd}
          tokens={call.netTokens}
        >
          {call.estimated && "Some model request, size or price is unknown. "}
          The tool definitions that Keepline adds belong to no call, and count in the agent's total.
        </Line>
      </ol>
    </section>
  );
}

/** A miss costs its text, and the model request that asked for it. Misses from one reply share that request. */
function MissLines({ miss, rates }: { miss: CallMiss; rates: Rates | null }) {
  const { tokens, contextTokens, outputTokens } = miss;
  const negate = (dollars: number | null) => dollars && -dollars;
  return (
    <>
      <Line title={describeMiss(miss)} dollars={negate(miss.textUsd)} tokens={-tokens}>
        {formatTime(miss.at)} · {describePrice(tokens, rates, miss.laterRequests)}
      </Line>
      {contextTokens + outputTokens > 0 && (
        <Line
          title="Its extra model request"
          dollars={negate(miss.requestUsd)}
          tokens={-contextTokens - outputTokens}
        >
          {rates && describeRequest(miss, rates)}
        </Line>
      )}
    </>
  );
}

function describeRequest({ contextTokens, outputTokens }: CallMiss, rates: Rates): string {
  const context = `${plural(contextTokens, "token")} × ${formatExactMoney(rates.cacheRead)} cache read`;
  const reply = `${plural(outputTokens, "token")} × ${formatExactMoney(rates.output)} output`;
  return outputTokens > 0 ? `${context} + ${reply}` : context;
}

function describeMiss({ type, query }: CallMiss): string {
  if (type === "repeat") return "The same call again";
  const fields = Object.entries(query ?? {}).map(([name, value]) => `${name}: ${value}`);
  return reveal(["Expand", ...fields].join(" · "));
}

function describePrice(tokens: number, rates: Rates | null, laterRequests: number | null): string {
  const count = plural(tokens, "token");
  if (!rates) return `${count} at no known price`;
  if (laterRequests === null) return `${count} × ${formatExactMoney(rates.input)} input, as one send`;
  const reads = `${formatExactMoney(rates.cacheRead)} cache read × ${plural(laterRequests, "later request")}`;
  return `${count} × (${formatExactMoney(rates.cacheWrite)} cache write + ${reads})`;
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
        {dollars === null ? plural(tokens, "token") : formatLedgerMoney(dollars)}
      </p>
    </li>
  );
}
