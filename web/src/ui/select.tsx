import { ChevronDown } from "lucide-react";
import type { ComponentProps } from "react";

export function Select({ className = "", ...props }: ComponentProps<"select">) {
  return (
    <span className={`relative grid min-w-0 items-center ${className}`}>
      <select className="control w-full appearance-none truncate pr-8" {...props} />
      <ChevronDown className="pointer-events-none absolute right-2.5 text-muted" />
    </span>
  );
}
