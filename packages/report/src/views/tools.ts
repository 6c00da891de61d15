import type { ToolListing, ToolsResult } from "@plumbline/results";
import { list, table } from "../blocks.js";
import type { Cell, View } from "../document.js";

const STATES: Record<ToolListing["state"], Cell> = {
  installed: { text: "installed", tone: "good" },
  built_in: { text: "built in", tone: "good" },
  own: { text: "your own", tone: "good" },
  not_installed: "not installed",
  unavailable: { text: "unavailable", tone: "bad" },
};

export function toolsView({ tools, resolvers = [] }: ToolsResult): View {
  const group = (label: string, members: ToolListing[]): string[] =>
    members.length === 0 ? [] : [`${label}: ${members.map(({ spec }) => spec).join(", ")}`];
  const withServer = tools.filter(({ abilities }) => abilities.mcp.length > 0);
  const onlyNamed = tools.filter(({ by_default }) => !by_default);
  const notes = [
    ...group("Also over MCP", withServer),
    ...group("Run only if named", onlyNamed),
    ...tools.flatMap(({ spec, reason }) => (reason === null ? [] : [`${spec} is unavailable: ${reason}`])),
  ];
  const compilers = resolvers.map(({ name, languages, version, state }) => [
    name,
    version ?? "",
    languages.join(" "),
    STATES[state],
  ]);
  const missing = resolvers.filter(({ state }) => state === "unavailable");
  return {
    title: "Tools",
    blocks: [
      table(["Tool", "Version", "Licence", "Abilities", "State"], tools.map(rowOf)),
      list(notes),
      table(["Resolver", "Version", "Languages", "State"], compilers),
      list(missing.map(({ name, install }) => `Without ${name}, its truth goes by names. To install it: ${install}`)),
    ],
  };
}

function rowOf({ spec, version, licence, abilities, verified, state }: ToolListing): Cell[] {
  const name: Cell = verified.cli || verified.mcp ? spec : { text: `${spec} (unverified)`, tone: "unclear" };
  return [name, version, licence, abilities.cli.join(" ") || abilities.mcp.join(" "), STATES[state]];
}
