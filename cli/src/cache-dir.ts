import envPaths from "env-paths";

export const cacheDir = envPaths("keepline", { suffix: "" }).cache;
