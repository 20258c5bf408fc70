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

/** Loads the page afresh, which leaves nothing of the last workspace on screen or in the cache. */
export function switchWorkspace(id: string) {
  rememberWorkspace(id);
  location.assign("/");
}
