import type { ReactNode } from "react";
import { useIsOwner } from "../session/session.ts";

/** Members see the settings, with the controls switched off. */
export function OwnersOnly({ children }: { children: ReactNode }) {
  const isOwner = useIsOwner();
  return (
    <fieldset disabled={!isOwner} className="grid max-w-xl min-w-0 gap-4 px-5 pb-5">
      {children}
      {!isOwner && <p className="text-muted">Only an owner can change this.</p>}
    </fieldset>
  );
}
