import { Download } from "lucide-react";
import { apiUrl } from "../api/client.ts";
import { useSelection } from "../filters/selection.ts";
import { buttonClass } from "../ui/button.tsx";

export function ExportLink() {
  return (
    <a href={apiUrl("GET /api/savings/export", { query: useSelection() })} download className={buttonClass()}>
      <Download /> Export CSV
    </a>
  );
}
