import { Download } from "lucide-react";
import { apiUrl } from "../api/client.ts";
import { RangePicker } from "../filters/range-picker.tsx";
import { timeZone } from "../format/dates.ts";
import { ExportLink } from "../savings/export-link.tsx";
import { useIsOwner } from "../session/session.ts";
import { buttonClass } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { ControlTotals } from "./control-totals.tsx";

export function ExportPage() {
  const isOwner = useIsOwner();
  return (
    <>
      <Panel
        title="Savings as CSV"
        description={`A row for each day, agent, tool, model and key, with its tokens and prices. Days follow ${timeZone}.`}
      >
        <div className="flex flex-wrap gap-2 px-5 pb-5">
          <RangePicker />
          <ExportLink />
        </div>
        <ControlTotals />
      </Panel>
      {isOwner && (
        <Panel
          title="All data"
          description="Everything that this workspace holds, stored text included, as one JSON object a line."
        >
          <div className="px-5 pb-5">
            <a href={apiUrl("GET /api/workspace/export")} download className={buttonClass()}>
              <Download /> Export all data
            </a>
          </div>
        </Panel>
      )}
    </>
  );
}
