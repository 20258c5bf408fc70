export { type FolderStoreOptions, folderStore } from "@keepline/runtime/node";
