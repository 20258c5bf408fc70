import { loadAfresh } from "../navigation/load-afresh.ts";

const STORAGE_KEY = "keepline-workspace";

// Read once, so that a switch in one tab never redirects another tab's changes.
let workspaceId =
  new URLSearchParams(location.search).get("workspace") ?? localStorage.getItem(STORAGE_KEY) ?? undefined;

export function chosenWorkspace(): string | undefined {
  return workspaceId;
}

export function rememberWorkspace(id: string) {
  workspaceId = id;
  localStorage.setItem(STORAGE_KEY, id);
}

export function forgetWorkspace() {
  localStorage.removeItem(STORAGE_KEY);
}

export function switchWorkspace(id: string) {
  rememberWorkspace(id);
  return loadAfresh("/");
}
