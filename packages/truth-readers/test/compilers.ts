import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { resolverStates } from "../src/index.js";
import { resolved } from "./trees.js";

const missing = (await resolverStates()).filter(({ version }) => version === null).map(({ name }) => name);
export const having = (name) => test.skipIf(missing.includes(name) && !process.env.CI);

/** `trace` is a path that the tree's own code would create if it ran. */
export async function resolvedBy(resolver, files, trace = "") {
  const found = await resolved(files);
  expect(found.list.languages[0]).toMatchObject({ resolver, fallback: null });
  expect([found.added, existsSync(trace)]).toEqual([[], false]);
  return found;
}

/** The calls of a tree that are not a library's. */
export async function callsBy(resolver, files) {
  const { uses } = await resolvedBy(resolver, files);
  return uses.filter((use) => / (?:call|variable) /.test(use) && !use.endsWith("library"));
}
