import { commandLine, type Observation, unpackPositions } from "@plumbline/results";
import { details, facts, table } from "../../blocks.js";
import type { View } from "../../document.js";
import { count } from "../../format.js";

export function observationView({ corpus, commit, run, runners, places, tests, calls }: Observation): View {
  const rows = tests.map(({ file, outcome, ran }) => [
    file,
    outcome,
    count(new Set(unpackPositions(ran).map((at) => places[at]?.file)).size),
  ]);
  return {
    title: "Run of the tests",
    blocks: [
      facts(
        ["Repository", corpus],
        ["Commit", commit?.slice(0, 12) ?? "none"],
        ["Command", run ? commandLine(run.command) : "none"],
        ["Read from", runners.join(", ")],
        ["Calls", calls.length > 0 ? "recorded" : "not recorded"],
      ),
      details("By test file", [table(["Test file", "Outcome", "Files that it ran code in"], rows)], "tests"),
    ],
  };
}
