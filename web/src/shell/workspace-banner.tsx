import { formatDate } from "../format/dates.ts";
import { Link } from "../navigation/link.tsx";
import { useSession } from "../session/session.ts";
import { useServerState } from "../session/use-server-state.ts";

const BANNER = "border-b px-4 py-2 text-center text-xs/5 sm:px-8";

export function WorkspaceBanner() {
  const { isDemo, suspended, quota } = useSession().workspace;
  if (useServerState() === "away") {
    return (
      <p role="status" className={`${BANNER} sticky top-0 z-10 bg-loss-wash`}>
        <strong className="font-semibold">The server is not answering.</strong> What you see may be out of
        date. Trying again…
      </p>
    );
  }
  if (isDemo) {
    return (
      <p className={`${BANNER} bg-marker-wash`}>
        <strong className="font-semibold">This is a demo.</strong> The cuts are real, of sample outputs. The
        agents and dates are made up.
      </p>
    );
  }
  if (suspended) {
    return (
      <p className={`${BANNER} bg-loss-wash`}>
        This workspace is suspended, and its keys are refused. Ask the server's operator.
      </p>
    );
  }
  if (quota.used >= quota.limit) {
    return (
      <p className={`${BANNER} bg-loss-wash`}>
        <Link to="/settings/quota" className="link">
          This month's quota is used up.
        </Link>{" "}
        New results pass whole until {formatDate(quota.resetsAt)}.
      </p>
    );
  }
  return null;
}
