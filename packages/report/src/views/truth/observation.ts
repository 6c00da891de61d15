import { type Observation, unpackPositions } from "@plumbline/results";
import type { View } from "../../document.js";
import { count } from "../../format.js";
import { commandLine } from "../sampling/command-line.js";

export function observationView({ corpus, commit, run, runners, places, tests, calls }: Observation): View {
  const rows = tests.map(({ file, outcome, ran }) => [
    file,
    outcome,
    count(new Set(unpackPositions(ran).map((at) => places[at]?.file)).size),
  ]);
  return {
    title: "Run of the tests",
    blocks: [
      {
        type: "facts",
        facts: [
          ["Repository", corpus],
          ["Commit", commit?.slice(0, 12) ?? "none"],
          ["Command", run ? commandLine(run.command) : "none"],
          ["Read from", runners.join(", ")],
          ["Calls", calls.length > 0 ? "recorded" : "not recorded"],
        ],
      },
      {
        type: "details",
        id: "tests",
        summary: "By test file",
        blocks: [{ type: "table", columns: ["Test file", "Outcome", "Files that it ran code in"], rows }],
      },
    ],
  };
}
