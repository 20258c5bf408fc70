import { CircleAlert } from "lucide-react";
import { ApiError } from "../api/api-error.ts";

interface ErrorMessageProps {
  error: Error | null;
  /** Adds the request id to any refusal. Without it, only the server's own faults have one. */
  isUnexpected?: boolean;
}

/** Renders nothing without an error, so that a form can always include it. */
export function ErrorMessage({ error, isUnexpected }: ErrorMessageProps) {
  if (!error) return null;
  return (
    <div role="alert" className="flex gap-2 rounded-lg bg-loss-wash px-3 py-2.5 text-left text-loss">
      <CircleAlert className="mt-0.5" />
      <div className="min-w-0 wrap-anywhere">
        <p>{error.message}</p>
        {error instanceof ApiError && error.requestId && (isUnexpected || error.status >= 500) && (
          <p className="mt-0.5 text-xs">
            Request id: <span className="font-mono select-all">{error.requestId}</span>
          </p>
        )}
      </div>
    </div>
  );
}
