import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { workspacePackages } from "../scripts/workspace.mjs";
import { surfaceOf } from "./surface.js";

// The commands and flags of the last release, and the exports that its manual shows. Add to this file at each release.
const released = JSON.parse(readFileSync(new URL("fixtures/released-surface.json", import.meta.url), "utf8"));

const gone = (surface) =>
  Object.entries(released).flatMap(([owner, names]) =>
    surface[owner] ? names.filter((name) => !surface[owner].includes(name)).map((name) => `${owner} ${name}`) : owner,
  );

it("every documented export, command and flag is still there", async () => {
  expect(gone(await surfaceOf(workspacePackages()))).toEqual([]);
});

it("would notice a name, a flag or a command that went", () => {
  const without = (owner, name) => ({ [owner]: released[owner].filter((other) => other !== name) });
  const surface = {
    ...released,
    ...without("@plumbline/cases", "buildTruth"),
    ...without("three-graphs run", "--via=mcp"),
    "bench golden": undefined,
  };
  expect(gone(surface).sort()).toEqual(["@plumbline/cases buildTruth", "bench golden", "three-graphs run --via=mcp"]);
});
