export { type FolderStoreOptions, folderStore } from "./folder-store.ts";
