import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { ObservedPlace } from "@plumbline/results";
import { readLines } from "@plumbline/safe-files";
import { type GoModule, goPath } from "./go.js";
import type { Tally, TestOutcome } from "./tally.js";
import { scriptPlaces } from "./v8-scripts.js";

/**
 * Reads what the programs wrote. Each process appends to a file of its own, one event a line, with tabs between fields:
 *
 *     runner NAME
 *     test   FILE OUTCOME
 *     uses   FILE OWNER
 *     ran    OWNER FILE LINE NAME
 *     call   FILE LINE NAME LINE_OF_CALL FILE LINE NAME DEFERRED
 *     v8     OWNER SCRIPT START END NAME
 *     go     OWNER IMPORT_PATH_OF_FILE LINE
 */
export async function readEvents(folder: string, modules: GoModule[], tally: Tally): Promise<void> {
  const placeInScript = scriptPlaces(folder);
  for (const name of (await readdir(folder)).filter((each) => each.endsWith(".events"))) {
    for await (const { text } of readLines(join(folder, name))) {
      const [event, first = "", ...rest] = text.split("\t");
      const [second = "", third, fourth, fifth = ""] = rest;
      if (event === "runner") tally.runners.add(first);
      if (event === "test") tally.test(first, second as TestOutcome);
      if (event === "uses") tally.uses(first, second);
      if (event === "ran" && rest.length === 3) tally.ran(first, functionAt(rest));
      if (event === "call" && rest.length === 7)
        tally.call(functionAt([first, ...rest]), functionAt(rest.slice(3)), Number(fourth), Number(rest[6]));
      if (event === "go") tally.ran(first, { file: goPath(modules, second), line: Number(third), sort: "block" });
      const place = event === "v8" && rest.length === 4 && placeInScript(second, Number(third), Number(fourth), fifth);
      if (place) tally.ran(first, place);
    }
  }
}

function functionAt([file = "", line, name]: string[]): ObservedPlace {
  return { file, line: Number(line), sort: "function", name };
}
