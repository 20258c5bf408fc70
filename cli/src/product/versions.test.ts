import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot } from "@keepline/testing";
import { expect, test } from "vitest";

const manifests = [".", ...readdirSync(repositoryRoot)]
  // The examples install the SDK from a server, as a user does.
  .filter((folder) => folder !== "examples")
  .map((folder) => join(repositoryRoot, folder, "package.json"))
  .filter(existsSync)
  .map((path) => JSON.parse(readFileSync(path, "utf8")));

test("every part of the workspace names the same version of a dependency", () => {
  const named = manifests.flatMap(({ dependencies, devDependencies }) =>
    Object.entries({ ...dependencies, ...devDependencies }),
  );
  const last = new Map(named);
  expect(named.length).toBeGreaterThan(last.size);
  expect(named.filter(([name, version]) => version !== last.get(name))).toEqual([]);
});

test("the command and the SDK that it serves have one version", () => {
  const versionOf = (wanted: string) => manifests.find(({ name }) => name === wanted).version;
  expect(versionOf("@keepline/sdk")).toBe(versionOf("keepline"));
});
