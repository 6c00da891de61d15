import type { BisectResult } from "@plumbline/results";
import { details, facts, table } from "../../blocks.js";
import type { View } from "../../document.js";
import { count, environmentFacts } from "../../format.js";

export function bisectView({ tool, subject, versions, probes, environment }: BisectResult): View {
  const rows = probes
    .map(({ version, side, state }, turn) => [version, side, state, count(turn + 1)])
    .sort(([a = ""], [b = ""]) => versions.indexOf(a) - versions.indexOf(b));
  return {
    title: `Bisect of ${tool} from ${versions[0]} to ${versions.at(-1)}`,
    blocks: [
      facts(["Looked at", subject], ["Releases", versions.join(", ")]),
      table(["Release", "Side", "Seen", "Probe"], rows),
      details("Environment", [environmentFacts(environment)]),
    ],
  };
}
