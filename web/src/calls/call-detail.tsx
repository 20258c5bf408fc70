import { FlaskConical } from "lucide-react";
import type { Reply } from "../api/routes.ts";
import { formatDayAndTime } from "../format/dates.ts";
import { formatExact, formatMs } from "../format/numbers.ts";
import { formatName, reveal } from "../format/text.ts";
import { Link } from "../navigation/link.tsx";
import { displayName } from "../savings/dimensions.ts";
import { buttonClass } from "../ui/button.tsx";
import { Facts } from "../ui/facts.tsx";
import { Notice } from "../ui/notice.tsx";
import { ViewPane } from "../viewer/view-pane.tsx";
import { CallLedger } from "./call-ledger.tsx";
import { CallNet } from "./call-net.tsx";
import { MISSING_TEXT } from "./missing-text.ts";
import { Outcome } from "./outcome.tsx";
import { describeReason } from "./reasons.ts";
import { StoredOriginal } from "./stored-original.tsx";

/** An intent or arguments can hold a whole file. The playground shows the intent in full. */
const MAX_SHOWN_LENGTH = 1000;

const clip = (text: string) =>
  reveal(text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text);

export function CallDetail(detail: Reply<"GET /api/calls/:id">) {
  const { call, text } = detail;
  return (
    <div className="grid grid-cols-1 gap-5">
      {text.status === "stored" && (
        <div className="flex flex-wrap items-start justify-between gap-3">
          <div className="min-w-0 flex-1 basis-72 wrap-anywhere">
            <h3 className="text-xs text-muted">Intent</h3>
            <p dir="auto" className="line-clamp-4 w-fit text-base font-medium whitespace-pre-line">
              {clip(text.intent || "None was given.")}
            </p>
            {text.args && <p className="code mt-1 line-clamp-3 text-muted">{clip(text.args)}</p>}
          </div>
          <Link to="/playground" search={{ call: call.id }} className={buttonClass()}>
            <FlaskConical /> Open in playground
          </Link>
        </div>
      )}
      <Facts
        facts={{
          Outcome: <Outcome call={call} />,
          Tokens: `${formatExact(call.tokensBefore)} → ${formatExact(call.tokensAfter)}`,
          "Net saving": call.netTokens !== 0 && <CallNet call={call} />,
          Agent: (
            <Link to="/agents" search={{ agent: call.agent }} className="link">
              {displayName("agent", call.agent)}
            </Link>
          ),
          Model: formatName(call.model),
          Scorer: call.scorer,
          Latency: call.latencyMs !== null && formatMs(call.latencyMs),
          Time: formatDayAndTime(call.at),
        }}
      />
      {text.status === "stored" ? (
        <div className="grid grid-cols-1 gap-3 lg:grid-cols-2">
          <StoredOriginal callId={call.id} kept={text.kept} />
          <ViewPane text={text.view} />
        </div>
      ) : (
        <Notice>
          {text.status === "whole" && `${describeReason(call.reason).detail} `}
          {MISSING_TEXT[text.status]}
        </Notice>
      )}
      <CallLedger {...detail} />
    </div>
  );
}
