// The task of each adapter's example: a question, and a tool whose answer is far too long.
import { execFileSync } from "node:child_process";

export const question = "Which Node.js flag raises the max size of the heap?";

export const name = "list_v8_options";
export const description = "Lists every V8 option of Node.js.";
export const parameters = { type: "object", properties: {}, required: [], additionalProperties: false };
export const run = () => execFileSync(process.execPath, ["--v8-options"], { encoding: "utf8" });
