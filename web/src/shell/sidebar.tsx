import { BookOpen, Bot, ChartColumn, FlaskConical, Plug, Rows3, Search, Settings2 } from "lucide-react";
import { switchWorkspace } from "../api/chosen-workspace.ts";
import { formatName } from "../format/text.ts";
import { NavLink } from "../navigation/link.tsx";
import { keepRange } from "../navigation/search.ts";
import { useSession } from "../session/session.ts";
import { SignOutButton } from "../session/sign-out-button.tsx";
import { ThemeSwitch } from "../theme/theme-switch.tsx";
import { Select } from "../ui/select.tsx";

const PAGES = [
  { to: "/", label: "Overview", Icon: ChartColumn },
  { to: "/agents", label: "Agents", Icon: Bot },
  { to: "/calls", label: "Calls", Icon: Rows3 },
  { to: "/playground", label: "Playground", Icon: FlaskConical },
  { to: "/setup", label: "Setup", Icon: Plug },
  { to: "/settings", label: "Settings", Icon: Settings2 },
] as const;

const ITEM =
  "flex h-9 w-full items-center gap-2.5 rounded-lg px-2.5 font-medium text-muted hover:bg-sunken hover:text-ink aria-[current=page]:bg-marker-wash aria-[current=page]:text-ink";

export function Sidebar({ onFindAgent, onNavigate }: { onFindAgent: () => void; onNavigate?: () => void }) {
  const { user, workspace, workspaces } = useSession();
  return (
    <div className="flex h-full flex-col gap-4">
      {workspaces.length > 1 && (
        <Select
          aria-label="Workspace"
          value={workspace.id}
          onChange={(event) => switchWorkspace(event.target.value)}
        >
          {workspaces.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <nav aria-label="Main" className="grid gap-0.5">
        {PAGES.map(({ to, label, Icon }) => (
          <NavLink key={to} to={to} search={keepRange} className={ITEM} onClick={onNavigate}>
            <Icon /> {label}
          </NavLink>
        ))}
      </nav>
      <div className="mt-auto grid gap-0.5">
        <button type="button" className={ITEM} onClick={onFindAgent}>
          <Search /> Find agent
          <kbd className="ml-auto font-sans text-xs font-normal max-lg:hidden">
            {navigator.userAgent.includes("Mac") ? "⌘" : "Ctrl"} K
          </kbd>
        </button>
        <a href="/docs" className={ITEM}>
          <BookOpen /> API reference
        </a>
      </div>
      <div className="grid grid-cols-1 gap-3 border-t pt-4">
        <div className="px-2.5">
          <p className="truncate font-medium">{formatName(user.name)}</p>
          <p className="truncate text-xs text-muted">{formatName(workspace.name)}</p>
        </div>
        <div className="flex items-center justify-between">
          <SignOutButton />
          <ThemeSwitch />
        </div>
      </div>
    </div>
  );
}
