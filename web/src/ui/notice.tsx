import { Info } from "lucide-react";
import type { ReactNode } from "react";

export function Notice({ children }: { children: ReactNode }) {
  return (
    <div role="status" className="flex gap-2 rounded-lg bg-sunken px-3 py-2.5">
      <Info className="mt-0.5 text-muted" />
      <div className="min-w-0 wrap-anywhere">{children}</div>
    </div>
  );
}
