export { built, repositoryRoot } from "./built.ts";
export { requires } from "./requires.ts";
